# Those without colours are tinted as they are made. Times are seconds, and lengths are pixels.
particles:
  chips:
    sprite: chip
    count: 24
    radius: 22
    speed: [260, 950]
    drag: 2.4
    gravity: 900
    spin: [-500, 500]
    life: [0.5, 1]
    size: [10, 22]
    scales: [1, 1, 0]
    layer: 1
  streaks:
    shape: spark
    count: 14
    radius: 20
    speed: [700, 1300]
    drag: 7
    life: [0.2, 0.4]
    size: [4, 7]
    layer: 1
  stars:
    shape: star
    count: 18
    speed: [300, 800]
    drag: 3.5
    gravity: 300
    spin: [-300, 300]
    life: [0.7, 1.2]
    size: [16, 32]
    scales: [1, 1, 0]
    palette: &rainbow [red, yellow, teal, violet, green, blue]
    layer: 1
  glitter:
    shape: star
    radius: 50
    speed: [10, 50]
    spin: [-200, 200]
    life: [0.4, 0.7]
    size: [10, 20]
    scales: [0.4, 1, 0]
    palette: [paper, yellow]
    layer: -1
  confetti:
    shape: square
    count: 40
    direction: -90
    spread: 110
    speed: [500, 1300]
    drag: 2.5
    gravity: 600
    spin: [-500, 500]
    life: [1, 1.8]
    size: [8, 15]
    scales: [1, 1, 1, 0]
    palette: *rainbow
  fuse:
    shape: spark
    direction: -70
    spread: 200
    speed: [80, 240]
    life: [0.12, 0.3]
    size: [3, 5]
    colors: ["#fffbe0", flame, coral]
    layer: 1
  # Smoke and fire lie behind the cubes, so that a blast hides nothing that can be caught.
  smoke:
    sprite: puff
    spin: [-60, 60]
    count: 22
    radius: 50
    speed: [300, 720]
    drag: 6
    gravity: -150
    life: [0.6, 1.1]
    size: [50, 92]
    scales: [0.6, 1, 0.8, 0]
    colors: ["#6e4852", "#5c5866", "#7c7480"]
    layer: -2
  fire:
    sprite: puff
    spin: [-90, 90]
    count: 26
    radius: 36
    speed: [100, 640]
    drag: 5
    gravity: -120
    life: [0.22, 0.65]
    size: [44, 92]
    scales: [0.8, 1, 0]
    colors: ["#fffbe0", yellow, "#ff7a29", "#e63d24", "#b3222e", "#5a3a44"]
    layer: -1
  embers:
    shape: spark
    count: 26
    speed: [500, 1300]
    drag: 3.5
    gravity: 600
    life: [0.4, 0.9]
    size: [4, 8]
    colors: ["#fffbe0", flame, coral]
    layer: 2
