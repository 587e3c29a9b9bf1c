# White, because each burst is tinted as it is made.
particles:
  sparks:
    shape: spark
    count: 22
    radius: 24
    speed: [220, 620]
    drag: 4
    life: [0.3, 0.65]
    size: [8, 16]
    blend: add
    layer: 1
  stars:
    shape: star
    count: 9
    speed: [140, 380]
    drag: 3
    spin: [-300, 300]
    life: [0.5, 0.9]
    size: [14, 26]
    layer: 1
  shards:
    shape: square
    count: 14
    speed: [100, 340]
    gravity: 700
    spin: [-500, 500]
    life: [0.4, 0.8]
    size: [6, 13]
    layer: 1
  confetti:
    count: 7
    radius: 40
    speed: [40, 260]
    drag: 2
    life: [0.6, 1.2]
    size: [5, 11]
    blend: add
    layer: 1
