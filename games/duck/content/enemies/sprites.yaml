# Enemies face left.
sprites:
  wasp:
    file: wasp.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 24}
  crow:
    file: crow.svg
    sheet: {columns: 4}
    animations:
      fly: {frames: [0, 1, 2, 3, 2, 1], fps: 12}
  frog:
    file: frog.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 14}
  bat:
    file: bat.svg
    sheet: {columns: 4}
    animations:
      fly: {frames: [0, 1, 2, 3, 2, 1], fps: 16}
  spider:
    file: spider.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 8}
  drone:
    file: drone.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2], fps: 24}
  hawk:
    file: hawk.svg
    sheet: {columns: 4}
    animations:
      fly: {frames: [0, 1, 2, 3, 2, 1], fps: 10}
  puffer:
    file: puffer.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 6}
