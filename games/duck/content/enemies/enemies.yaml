# Sizes are pixels, speeds pixels a second, and times seconds.
enemies:
  # What a new enemy extends. It plays its sprite's `fly` and `attack` animations, if there are any.
  enemy:
    abstract: true
    tags: [threat, enemy]
    layer: 2
    size: 76
    collider: {radius: 26}
    motion: {speed: 90, direction: 180}
    scrolls: 0.7
    remove_off_screen: 140
    score: 20
    coins: 1

  wasp:
    extends: enemy
    name: Wasp
    sprite: wasp
    size: 68
    health: 1
    collider: {radius: 23}
    motion: {speed: 120, wave: {amplitude: 55, frequency: 0.7}}
    group: {count: 3, delay: 0.24}
    score: 10

  crow:
    extends: enemy
    name: Crow
    sprite: crow
    size: 84
    health: 2
    motion: {speed: 150}
    behaviours: [chase]
    chase: {speed: 150}
    score: 30

  frog:
    extends: enemy
    name: Frog
    sprite: frog
    health: 2
    anchor: ground
    motion: {speed: 0}
    scrolls: 1
    behaviours: [hop, attack]
    hop: {height: 340, time: 1.3, crouch: 0.45}
    attacks: [spitting]
    rest: 1.6
    score: 30

  bat:
    extends: enemy
    name: Bat
    sprite: bat
    size: 80
    motion: {speed: 70, orbit: {radius: 85, speed: 230}}
    group: {count: 2, delay: 0.5}
    remove_off_screen: 200

  spider:
    extends: enemy
    name: Spider
    sprite: spider
    health: 2
    anchor: sky
    motion: {speed: 0}
    scrolls: 1
    behaviours: [dangle]
    score: 30

  drone:
    extends: enemy
    name: Drone
    sprite: drone
    size: 84
    health: 3
    scrolls: 0
    behaviours: [hover, attack]
    hover: {x: 1100, sway: 190, period: 4.5, stay: 5}
    attacks: [zap]
    rest: 1.3
    score: 50
    coins: 2
    drops: [{id: heart, chance: 0.06}]

  hawk:
    extends: enemy
    name: Hawk
    sprite: hawk
    size: 116
    health: 3
    collider: {radius: 30}
    anchor: sky
    scrolls: 0
    behaviours: [dive]
    dive: {windup: 0.85, speed: 880}
    score: 60
    coins: 2

  puffer:
    extends: enemy
    name: Puffer
    sprite: puffer
    health: 4
    motion: {speed: 0, wave: {amplitude: 18, frequency: 0.5, direction: 90}}
    scrolls: 0.6
    behaviours: [attack]
    attacks: [spines]
    rest: 1.8
    score: 60
    coins: 2
    drops: [{id: heart, chance: 0.06}]

attacks:
  spitting: {behaviours: [volley], x: -24, windup: 0.45, shot: spit, speed: 380, sound: enemy_shot}
  zap: {behaviours: [volley], x: -30, windup: 0.5, shot: laser, speed: 480, sound: enemy_shot}
  spines:
    {behaviours: [volley], windup: 0.9, swell: 1.6, shot: stinger, count: 8, spread: 45, aimed: false, speed: 300,
     sound: enemy_shot}
