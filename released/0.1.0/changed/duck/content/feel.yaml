feel:
  main:
    hurt_shake: 14 # pixels
    defeat_shake: 3
    boss_shake: 16
    coin_notes: [0, 2, 4, 7, 9, 12] # semitones: a pentatonic scale, so any row of coins is in tune
    banner_time: 2.2 # seconds
    hint_time: 6

colors:
  hud_ink: "#2d2140"
  hud_glass: "#2d2140b8"
  hud_paper: "#fffaf0"
  hud_gold: "#ffd23f"
  hud_danger: "#ff4d6d"

entities:
  points: {layer: 8, lifetime: 0.8, motion: {speed: 130, direction: -90, drag: 2.5}, behaviours: [points]}
  wreck:
    layer: -8
    alpha: 0.8
    lifetime: 1.6
    motion: {speed: 380, direction: -65, gravity: 1500, spin: 420}

particles:
  hit_sparks: {shape: spark, count: 8, speed: [260, 560], drag: 5, life: [0.15, 0.3], size: [4, 7], layer: 6}
  egg_shell:
    count: 7
    speed: [90, 300]
    gravity: 900
    life: [0.25, 0.5]
    size: [7, 13]
    palette: ["#fffaf0", "#fffaf0", "#ffc93c"]
    layer: 6
  defeat_puff:
    count: 12
    radius: 16
    speed: [90, 300]
    drag: 5
    life: [0.3, 0.55]
    size: [26, 46]
    scales: [0.7, 1, 0]
    layer: 6
  defeat_stars:
    shape: star
    count: 7
    speed: [300, 560]
    drag: 3
    gravity: 500
    spin: [-400, 400]
    life: [0.45, 0.8]
    size: [16, 28]
    colors: [hud_gold]
    layer: 6
  impact_ring:
    {shape: ring, count: 1, speed: 0, life: 0.3, size: 130, scales: [0.2, 0.8, 1], alphas: [1, 0.8, 0], layer: 6}
  pickup_sparkle:
    {shape: star, count: 6, speed: [120, 300], drag: 4, spin: [-300, 300], life: [0.25, 0.5], size: [10, 18], layer: 6}
  lost_feathers:
    sprite: feather
    count: 10
    speed: [180, 460]
    drag: 3.5
    gravity: [-500, 350]
    spin: [-360, 360]
    life: [0.7, 1.2]
    size: [18, 28]
    scales: [1, 1, 0]
    layer: 6
  wing_puff:
    count: 3
    radius: 8
    direction: 140
    spread: 40
    speed: [160, 280]
    drag: 3
    life: [0.25, 0.4]
    size: [9, 16]
    alphas: [0.7]
    layer: 4
