sprites:
  ball: ball.png

entities:
  ball:
    sprite: ball
    size: 16
    motion: {bounce: true}
