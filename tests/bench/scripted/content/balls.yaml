sprites:
  ball: ball.png

entities:
  ball:
    sprite: ball
    size: 16
