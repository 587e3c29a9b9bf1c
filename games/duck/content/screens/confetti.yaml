particles:
  confetti:
    shape: square
    count: 70
    direction: 270
    spread: 70
    speed: [500, 1150]
    gravity: 620
    drag: 1.3
    spin: [-420, 420]
    life: [2, 3.2]
    size: [9, 16]
    scales: [1, 1, 1, 0]
    palette: ["#ffd23f", "#ff6b8b", "#4cc9f0", "#6fdc6f", "#b388ff", "#ffffff"]
    layer: 5
