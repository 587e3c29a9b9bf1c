# Bosses face left.
sprites:
  queen_wasp:
    file: queen_wasp.svg
    sheet: {columns: 3, rows: 2}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 20}
      attack: {frames: [3, 4, 5, 4], fps: 20}
  old_owl:
    file: old_owl.svg
    sheet: {columns: 3, rows: 2}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 7}
      attack: {frames: [3, 4, 5, 4], fps: 12}
  robo_goose:
    file: robo_goose.svg
    sheet: {columns: 3, rows: 2}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 10}
      attack: {frames: [3, 4, 5, 4], fps: 16}
  thunderbird:
    file: thunderbird.svg
    sheet: {columns: 3, rows: 2}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 7}
      attack: {frames: [3, 4, 5, 4], fps: 14}
