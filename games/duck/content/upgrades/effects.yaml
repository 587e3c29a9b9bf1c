# What the upgrades spawn. Sizes are pixels, speeds pixels a second, and times seconds.
shots:
  needle:
    sprite: shot_needle
    x: 44
    layer: 3
    pierces: true
    motion: {speed: 1700}
    collider: {radius: 13, hits: [enemy]}
    trail: {seconds: 0.08, width: 6, colors: ["#ffffffd0", "#9be8ff00"]}
    remove_off_screen: 0
    behaviours: [hit]
  boomerang:
    sprite: shot_boomerang
    x: 34
    layer: 3
    damage: 2
    pierces: true
    motion: {speed: 1300, acceleration: [-1040, 0], spin: 1080}
    collider: {radius: 28, hits: [enemy, enemy_shot]}
    lifetime: 2.5
    behaviours: [hit]
  firefly:
    sprite: shot_seeker
    x: 34
    layer: 3
    motion: {speed: 760, face: true, seek: {tag: enemy, turn: 170}}
    collider: {radius: 15, hits: [enemy, obstacle]}
    trail: {seconds: 0.14, width: 10, colors: ["#f4ffa8d0", "#f4ffa800"]}
    lifetime: 1.6
    behaviours: [hit]
  blast:
    damage: 3
    pierces: true
    layer: 4
    size: 250
    shape: {type: circle, outline_color: "#ffffff", outline_width: 12}
    color: "#ffd23f70"
    lifetime: 0.25
    collider: {radius: 125, hits: [enemy]}
    behaviours: [swell, hit]
  ram: {damage: 4, pierces: true, collider: {radius: 64, hits: [enemy, enemy_shot]}, behaviours: [hit]}
  golden_wave: {extends: shockwave, color: "#ffd23f48", behaviours: [ripple, turn_to_coins, hit]}
  fire_wave: {extends: shockwave, damage: 10, scale: 1.6, color: "#ff7a2f60", lifetime: 0.6}
  pebble: {extends: egg, x: 0, scale: 0.65}

bombs:
  bomb:
    sprite: shot_egg
    x: 34
    layer: 3
    motion: {speed: 960, direction: -15, gravity: 560, spin: 400}
    collider: {radius: 22, hits: [enemy, obstacle]}
    trail: {seconds: 0.12, width: 12, colors: ["#ffd23fb0", "#ffd23f00"]}
    remove_off_screen: 120
    behaviours: [burst]
    blast: blast
    sound: egg_burst

dashes:
  ramming_dash:
    extends: dash
    trail: {width: 84, colors: ["#ffd23fe0", "#ff7a2f00"]}
    children: [{entity: ram}]

helpers:
  duckling:
    sprite: duckling
    x: -52
    y: -38
    layer: 5
    motion: {wave: {amplitude: 6, frequency: 1.1, direction: 90}}
    behaviours: [help]
    shot: pebble
    rest: 0.7

guards:
  shell: {sprite: shell_shield, size: 116, layer: 6, renews: true, particles: egg_shell, sound: shell_break}
  phoenix:
    sprite: upgrade_phoenix
    size: 34
    x: -44
    y: 24
    layer: 4
    last_resort: true
    grace: 1.5
    spawn: fire_wave
    particles: defeat_stars
    sound: revive
