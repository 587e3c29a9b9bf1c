# Sizes are pixels. Colliders are smaller than the pictures, so that a near miss is a miss.
obstacles:
  # What a new obstacle extends.
  obstacle:
    abstract: true
    tags: [threat, obstacle]
    layer: -10
    size: 120
    collider: {}
    scrolls: 1
    remove_off_screen: 200

  pine:
    extends: obstacle
    name: Pine
    sprite: pine
    anchor: ground
    size: [156, 360]
    collider: {size: [48, 290], offset: [0, 35]}
  tower:
    extends: obstacle
    name: Tower
    sprite: tower
    anchor: ground
    size: [127, 391]
    collider: {size: [76, 350], offset: [0, 20]}
  balloon:
    extends: obstacle
    name: Balloon
    sprite: balloon
    size: [110, 160]
    collider: {size: [76, 126]}
    motion: {wave: {amplitude: 26, frequency: 0.4, direction: 90}}
  storm_cloud:
    extends: obstacle
    name: Storm cloud
    sprite: storm_cloud
    size: [209, 132]
    collider: {size: [160, 80]}
  saw:
    extends: obstacle
    name: Saw
    sprite: saw
    size: 120
    collider: {radius: 50}
    motion: {spin: -420, wave: {amplitude: 60, frequency: 0.55, direction: 90}}
  crate:
    extends: obstacle
    name: Crate
    sprite: crate
    anchor: sky
    size: 96
    collider: {size: 78, turns: true}
    motion: {wave: {amplitude: 70, frequency: 0.5, direction: 0}}
    behaviours: [swing]
