colors:
  ink: "#2b2140"
  cream: "#fff6e6"
  gold: "#ffd84d"

sprites:
  fox: fox.aseprite # Its tags are its animations.
  beetle:
    file: beetle.png
    sheet: {columns: 3}
    animations:
      walk: {frames: [0, 1], fps: 6}
  coin:
    file: coin.png
    sheet: {columns: 4}
    animations:
      spin: {frames: [0, 0, 1, 2, 3], fps: 9}
  flag:
    file: flag.png
    sheet: {columns: 4}
    origin: [0.25, 0.75]
    animations:
      wave: {frames: [0, 1, 2, 3], fps: 7}
  tiles: {file: tiles.png, sheet: {columns: 10, rows: 2}}
  spikes: spikes.png
  owl: owl.png
  lift: lift.png
  lantern: {file: lantern.png, origin: [0.5, 0.8125]} # It is placed by its flame.
  frame: {file: frame.png, borders: 4}
  clouds: clouds.png
  # The maps show these two pictures as image layers. A mod can use the sprites in scenery of its own.

particles:
  dust: {shape: square, count: 6, size: 3, speed: [15, 40], direction: -90, spread: 170, colors: [cream], layer: 3}
  sparkle: {shape: square, count: 10, size: 3, speed: [30, 70], drag: 3, colors: [cream, gold], layer: 3}
  splinters:
    shape: square
    count: 14
    size: 4
    speed: [50, 110]
    direction: -90
    spread: 160
    gravity: 400
    palette: ["#e0a868", "#b87c56", "#7a4640"]
    layer: 3
  confetti:
    shape: square
    count: 60
    size: 3
    speed: [60, 150]
    direction: -90
    spread: 100
    gravity: 180
    life: [0.9, 1.5]
    palette: [gold, cream, "#f0506e", "#3fb8c9"]
    layer: 3
