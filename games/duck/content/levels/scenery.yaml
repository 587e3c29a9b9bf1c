# The layers that a level's `scenery` fills. Each stands on the bottom of the screen; sizes are pixels.
entities:
  scenery: {abstract: true, tags: [scenery], repeat: x, x: 640}
  scenery_far: {extends: scenery, size: [1280, 420], y: 510, layer: -40, scrolls: 0.1}
  scenery_mid: {extends: scenery, size: [1280, 320], y: 560, layer: -30, scrolls: 0.25}
  scenery_near: {extends: scenery, size: [1280, 220], y: 610, layer: -20, scrolls: 0.55}
  scenery_ground: {extends: scenery, size: [1280, 90], y: 675, layer: -5, scrolls: 1}

  # Says whose sky to draw, by its `level_id`. The sky scrolls with its `x`, and fades with its `alpha`.
  level_sky: {tags: [scenery, level_sky], visible: false, scrolls: 1}

  weather: {abstract: true, tags: [scenery], x: 760, y: 300}
  petals: {extends: weather, emitter: {particles: petals, rate: 16}}
  fireflies: {extends: weather, emitter: {particles: fireflies, rate: 22}}
  rain: {extends: weather, y: 100, emitter: {particles: rain, rate: 170}}
  snow: {extends: weather, emitter: {particles: snow, rate: 110}}

# Weather is small and passes behind the obstacles, so that none of it hides a threat or is taken for a shot.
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
    {extends: weather, shape: square, speed: [160, 260], spin: [-200, 200], size: [5, 9], palette: ["#fff", "#ffd1e3"]}
  fireflies:
    {extends: weather, sprite: firefly, direction: 185, spread: 60, speed: [70, 150], size: [12, 18], life: [2, 3]}
  rain:
    extends: weather
    sprite: raindrop
    direction: 115
    spread: 0
    speed: [620, 820]
    size: [30, 44]
    life: [0.6, 0.9]
    scales: [1]
    alphas: [0, 0.7, 0.7, 0]
  snow: {extends: weather, direction: 158, speed: [300, 540], size: [3, 8], alphas: [0.8]}
