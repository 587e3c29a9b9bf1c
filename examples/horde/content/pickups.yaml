kinds:
  pickups:
    description: Something that flies to a hero who comes near.
    extends: entities
    fields:
      experience: {type: integer, default: 0}
      heals: {type: integer, default: 0}
      sound: {ref: sounds, description: Plays when it is collected.}

pickups:
  pickup:
    abstract: true
    layer: 1
    tags: [pickup]
    motion: {seek: {}} # It lies still until a hero becomes its target.
    collider: {radius: 4, hits: [hero]}
    remove_off_screen: 640
    behaviours: [pickup]
  gem: {extends: pickup, sprite: gem, animation: small, tags: [pickup, gem], experience: 1, sound: gem}
  big_gem: {extends: gem, animation: medium, experience: 8}
  heart: {extends: pickup, sprite: heart, heals: 30, sound: heal}
