enemies:
  flier:
    abstract: true
    animation: walk
    layer: 2
    sort: y
    tags: [enemy, harmful]
    motion: {seek: {tag: hero}, separate: {tag: enemy, strength: 20}, flip: true}
    collider: {radius: 5}
    remove_off_screen: 120 # The wave replaces those that are left behind.
    drops: [{id: gem}, {id: heart, chance: 0.001}]
  walker:
    abstract: true
    extends: flier
    collider: {blocked_by: [obstacle]}

  # Speeds are in pixels a second, and a `turn` in degrees a second.
  slime: {extends: walker, sprite: slime, health: 10, damage: 8, motion: {speed: 22}}
  bat: {extends: flier, sprite: bat, health: 6, damage: 6, motion: {speed: 40}}
  skeleton: {extends: walker, sprite: skeleton, health: 24, damage: 12, motion: {speed: 28}}
  ghost: {extends: flier, sprite: ghost, health: 30, damage: 12, motion: {speed: 32}}
  hound: {extends: walker, sprite: hound, health: 16, damage: 10, motion: {speed: 66, seek: {turn: 70}}}
  ogre:
    extends: walker
    sprite: ogre
    health: 120
    damage: 22
    motion: {speed: 20}
    collider: {radius: 8}
    drops: [{id: big_gem}, {id: heart, chance: 0.01}]

  king:
    name: The Barrow King
    sprite: king
    animation: walk
    layer: 3
    tags: [enemy, harmful, boss]
    motion: {speed: 44, seek: {tag: hero}}
    collider: {radius: 13}
    behaviours: [king]
    health: 14000
    damage: 35

obstacles:
  curse:
    sprite: curse
    animation: fly
    layer: 6
    tags: [harmful]
    motion: {speed: 70}
    collider: {radius: 3}
    lifetime: 6
    damage: 25

events:
  boss_defeated: {description: The king has fallen.}
