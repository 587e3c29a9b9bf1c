sprites:
  ball: ball.png

entities:
  bullet:
    sprite: ball
    size: 16
    motion: {bounce: true}
    collider: {radius: 2, hits: [target]}
  target:
    sprite: ball
    size: 16
    tags: [target]
    motion: {bounce: true}
    collider: {radius: 8}
