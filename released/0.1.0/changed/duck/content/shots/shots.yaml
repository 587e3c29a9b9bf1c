# Sizes are pixels, speeds pixels a second, and lifetimes seconds.
shots:
  egg:
    sprite: egg
    x: 34 # ahead of the duck
    layer: 3
    motion: {speed: 1050, spin: 720}
    collider: {radius: 17, hits: [enemy, obstacle]}
    trail: {seconds: 0.07, width: 14, colors: ["#ffffffb0", "#ffffff00"]}
    remove_off_screen: 0
    behaviours: [hit]
  shockwave:
    damage: 3
    pierces: true
    layer: 4
    size: 560
    shape: {type: circle, outline_color: "#ffffff", outline_width: 14}
    color: "#ffffff30"
    lifetime: 0.4
    collider: {radius: 280, hits: [enemy, enemy_shot]}
    children: [{entity: echo}]
    behaviours: [ripple, hit]

  enemy_shot:
    abstract: true
    tags: [threat, enemy_shot]
    layer: 3
    motion: {face: true}
    collider: {radius: 9}
    children: [{id: glow, entity: shot_glow}]
    remove_off_screen: 80
  stinger: {extends: enemy_shot, sprite: stinger, size: 36}
  feather: {extends: enemy_shot, sprite: feather, size: 40}
  spit: {extends: enemy_shot, sprite: spit, size: 32}
  laser: {extends: enemy_shot, sprite: laser, size: 40}
  spark: {extends: enemy_shot, sprite: spark, size: 38}

  beam:
    tags: [threat, enemy_shot]
    pierces: true
    layer: 1
    size: [1280, 56]
    shape: {corner: 28, outline_color: hud_danger, outline_width: 14}
    collider: {size: [1280, 40]}
    lifetime: 0.35
  lightning:
    tags: [threat, enemy_shot]
    pierces: true
    layer: 3
    size: [60, 720]
    color: "#ffe95c"
    collider: {size: [44, 720]}
    lifetime: 0.3
    behaviours: [bolt]

entities:
  echo: {size: 440, layer: 4, color: "#ffffff00", shape: {type: circle, outline_color: hud_gold, outline_width: 9}}
  shot_glow: {shape: {type: circle, blur: 8}, size: 40, color: "#ff3d6e70", layer: 2}

  # Marks show where something is about to strike.
  warning: {sprite: warning, size: 44, layer: 7, tags: [mark], behaviours: [pulse]}
  stripe:
    abstract: true
    tags: [mark]
    layer: 1
    color: "#ff2d5560"
    shape: {corner: 20, outline_color: "#ff2d55", outline_width: 4}
    children: [{entity: warning}]
    behaviours: [pulse]
  beam_mark: {extends: stripe, size: [1280, 56]}
  lightning_mark: {extends: stripe, size: [64, 760]}
  charge_mark: {extends: stripe, size: [1340, 180]}
