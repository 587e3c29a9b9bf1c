# The layers that a level's `scenery` fills. Each stands on the bottom of the screen; sizes are pixels.
entities:
  scenery: {abstract: true, tags: [scenery], repeat: x, x: 640}
  scenery_far: {extends: scenery, size: [1280, 420], y: 510, layer: -40, scrolls: 0.1}
  scenery_mid: {extends: scenery, size: [1280, 320], y: 560, layer: -30, scrolls: 0.25}
  scenery_near: {extends: scenery, size: [1280, 220], y: 610, layer: -20, scrolls: 0.55}
  scenery_ground: {extends: scenery, size: [1280, 90], y: 675, layer: -5, scrolls: 1}

  weather: {abstract: true, tags: [scenery], x: 760, y: 300}
  petals: {extends: weather, emitter: {particles: petals, rate: 7}}
  fireflies: {extends: weather, emitter: {particles: fireflies, rate: 10}}
  snow: {extends: weather, emitter: {particles: snow, rate: 45}}

particles:
  weather:
    abstract: true
    radius: 760
    direction: 165
    spread: 20
    life: [1.5, 2.5]
    scales: [0, 1, 1, 1, 0]
    layer: -15
  petals:
    {extends: weather, shape: square, speed: [160, 260], spin: [-200, 200], size: [5, 9], palette: ["#ffffff", "#ffd1e3"]}
  fireflies: {extends: weather, direction: 185, spread: 50, speed: [110, 190], size: [4, 8], colors: ["#f4ffa8"]}
  snow: {extends: weather, direction: 155, speed: [240, 420], size: [4, 9], alphas: [0.85]}
