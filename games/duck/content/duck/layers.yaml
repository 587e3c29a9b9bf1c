# The duck's picture, from back to front. A layer with no sprite holds only the items of the slots that name it.
outfit_layers:
  back: {order: 10}
  body: {order: 20, sprite: duck_body, tint: color}
  wing: {order: 30, sprite: duck_wing, tint: color, frames: flap}
  face: {order: 40, sprite: duck_face, frames: face}
  accessory: {order: 50}
  hat: {order: 60}
