# Change a value and save: the running game follows.
entities:
  player:
    sprite: player.svg
    size: [150, 84] # Pixels.
    x: 640
    y: 640
    layer: 1
    tags: [player]
    collider: {size: [140, 40]}
    behaviours: [player] # scripts/behaviours/player.lua
