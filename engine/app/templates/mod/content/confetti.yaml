# Change a value and save: the running game follows.
actions:
  cheer: [c]

strings:
  badge: "C for confetti: {count} so far"

particles:
  confetti:
    shape: square
    count: 150
    palette: ["#ff6fb5", "#ffd24a", "#5ee6c3", "#6fb7ff"]
    size: [8, 16] # Pixels.
    speed: [150, 800] # Pixels a second.
    life: [1, 2] # Seconds.
    gravity: 500
    drag: 1.5
    spin: [-500, 500]
    scales: [1, 1, 0]
    layer: 1000
