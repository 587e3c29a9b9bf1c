# White, because each burst is tinted as it is made.
particles:
  sparks:
    shape: spark
    count: 30
    radius: 24
    speed: [420, 1100]
    drag: 5
    life: [0.3, 0.6]
    size: [4, 8]
    blend: add
    layer: 1
  stars:
    shape: star
    count: 9
    speed: [380, 700]
    drag: 4
    spin: [-300, 300]
    life: [0.5, 0.9]
    size: [14, 26]
    layer: 1
  shards:
    shape: square
    count: 14
    speed: [200, 480]
    drag: 2
    gravity: 700
    spin: [-500, 500]
    life: [0.4, 0.8]
    size: [6, 13]
    layer: 1
  confetti:
    shape: star
    count: 8
    radius: 30
    speed: [300, 900]
    spread: 50
    drag: 3
    gravity: 160
    spin: [-240, 240]
    life: [0.8, 1.5]
    size: [10, 22]
    blend: add
    layer: 1
