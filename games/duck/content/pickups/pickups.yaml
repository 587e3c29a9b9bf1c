# Sizes are pixels, and times seconds.
pickups:
  # What a new pickup extends.
  pickup:
    abstract: true
    tags: [pickup]
    size: 52
    scrolls: 1
    remove_off_screen: 200
    motion: {wave: {amplitude: 8, frequency: 0.9, direction: 90}}
    children: [{id: glow, entity: pickup_glow}]

  coin:
    name: Coin
    sprite: coin
    animation: spin
    tags: [pickup, coin]
    size: 36
    scrolls: 1
    remove_off_screen: 200
    coins: 1
    score: 5
    sound: coin
    glow: hud_gold
  # Springs from a defeated enemy, then flies to the duck.
  loot:
    extends: coin
    size: 30
    scrolls: 0
    layer: 3
    lifetime: 6
    motion: &homing {speed: 260, acceleration: 1300, max_speed: 1100, seek: {tag: player, turn: 900}}
  heart: {extends: pickup, name: Heart, sprite: heart, hearts: 1, sound: heart, glow: hud_danger, appears: {weight: 1}}
  # A boss's heart flies to the duck too, so that it cannot be missed.
  prize_heart: {extends: heart, scrolls: 0, layer: 3, lifetime: 6, motion: *homing, appears: {weight: 0}}

power_ups:
  # What a new power-up extends.
  power_up: {abstract: true, extends: pickup, size: 60, sound: power_get}

  speed:
    extends: power_up
    name: Speed
    sprite: power_speed
    order: 1
    action: speed
    appears: {weight: 3}
    duration: 6
    pace: 1.45
    agility: 1.3
    recharge: 2
    magnet: 260
    glow: hud_gold
    start_sound: power_speed
  immunity:
    extends: power_up
    name: Immunity
    sprite: power_immunity
    order: 2
    action: immunity
    appears: {weight: 2}
    duration: 6
    immune: true
    glow: "#5cf0a0"
    start_sound: power_immunity
  fake_speed:
    extends: power_up
    name: Slowed
    sprite: power_fake
    instant: true
    appears: {weight: 1.5}
    duration: 3.5
    warning: 0
    pace: 0.6
    agility: 0.55
    glow: "#a45de0"
    start_sound: power_fake

entities:
  pickup_glow: {shape: {type: circle, blur: 16}, size: 84, color: "#ffffff90", layer: -1}

formations:
  row: {pickup: coin, weight: 3, points: [[-96, 0], [-48, 0], [0, 0], [48, 0], [96, 0]]}
  arch: {pickup: coin, weight: 2, points: [[-92, 24], [-48, -10], [0, -24], [48, -10], [92, 24]]}
  dip: {pickup: coin, weight: 2, points: [[-92, -24], [-48, 10], [0, 24], [48, 10], [92, -24]]}
  diamond: {pickup: coin, points: [[-48, 0], [0, -36], [0, 36], [48, 0]]}
  arrow: {pickup: coin, points: [[-88, 0], [-44, 0], [0, 0], [20, -38], [20, 38], [56, 0]]}
