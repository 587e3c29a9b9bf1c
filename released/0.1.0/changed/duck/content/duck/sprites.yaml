# The duck's parts share one 96 x 96 canvas. Draw them at the same point: body, wing, face.
sprites:
  duck_body: duck_body.svg
  duck_wing:
    file: duck_wing.svg
    sheet: {columns: 5}
    animations:
      flap: {frames: [2, 3, 4, 3, 2, 1, 0, 1], fps: 20}
  # Frames: 0 normal, 1 blink, 2 hurt, 3 quack.
  duck_face:
    file: duck_face.svg
    sheet: {columns: 4}
