# Sizes are pixels, speeds pixels a second, and times seconds.

# A behaviour's numbers go in a field of the same name, where other mods can patch them and `check` can check them.
kinds:
  "base:enemies":
    fields:
      leap:
        type: object
        description: "Swims in, marks an arc through the duck, then leaps along it."
        properties:
          from: {type: number, default: 1100, description: "Where it stops, in pixels from the left."}
          windup: {type: number, minimum: 0, default: 0.8, description: Seconds for which the arc shows.}
          time: {type: number, minimum: 0.1, default: 1.1, description: Seconds to the top of the arc.}

enemies:
  flamefish:
    extends: "duck:enemy"
    name: Flamefish
    sprite: flamefish
    size: 96
    anchor: ground
    motion: {speed: 320}
    scrolls: 0 # The arc is marked on the screen, so a change of pace must not carry the fish off it.
    behaviours: [leap]
    leap: {}
    score: 40
    coins: 2

  # This one needs no Lua: `attack` is one of Duck's behaviours.
  cinder:
    extends: "duck:enemy"
    name: Cinder
    sprite: cinder
    size: 80
    health: 2
    motion: {speed: 30, wave: {amplitude: 36, frequency: 0.5}}
    behaviours: ["duck:attack"]
    attacks: [spit_fire]
    rest: 1.6
    score: 30

bosses:
  dragon:
    extends: "duck:boss"
    name: Old Smoky
    sprite: dragon
    health: 60
    score: 700
    coins: 20
    attacks: [breath, eruption]
    # Each phase brings one new thing to learn.
    phases:
      - {id: angry, below: 0.65, attacks: [fire_wall, breath, eruption], rest: 1.1}
      - {id: furious, below: 0.3, attacks: [eruptions, "duck:charge", breath], rest: 0.9}

attacks:
  spit_fire: {extends: "duck:spitting", shot: fireball, speed: 340}
  breath: {extends: "duck:volley", shot: fireball, count: 3, spread: 18, speed: 380, repeats: 2, interval: 0.7}
  fire_wall: {extends: "duck:wall", shot: fireball, gap: 230, speed: 380}
  eruption: {extends: "duck:thunder", shot: geyser, sound: eruption, repeats: 2, interval: 1.1}
  eruptions: {extends: eruption, count: 3, gap: 300, interval: 1.4}

shots:
  fireball: {extends: "duck:enemy_shot", sprite: art/fireball.svg, size: 48}
  geyser:
    tags: [threat, enemy_shot]
    pierces: true
    sprite: art/geyser.svg
    layer: -6 # Behind the river, so that it comes out of it.
    collider: {size: [44, 720]}
    lifetime: 0.4
    emitter: {particles: spray, rate: 120}

sprites:
  flamefish:
    file: art/flamefish.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 14}
  cinder:
    file: art/cinder.svg
    sheet: {columns: 3}
    animations:
      fly: {frames: [0, 1, 2], fps: 10}
  dragon:
    file: art/dragon.svg
    sheet: {columns: 3, rows: 2}
    animations:
      fly: {frames: [0, 1, 2, 1], fps: 7}
      attack: {frames: [3, 4, 5, 4], fps: 12}

particles:
  splash:
    count: 14
    direction: -90
    spread: 70
    speed: [220, 520]
    gravity: 1400
    life: [0.4, 0.7]
    size: [8, 18]
    palette: ["#ffe680", "#ff9a3c", "#ff5a3c"]
    layer: 3
  spray: {extends: splash, radius: 40, speed: [400, 900], spread: 40}

# Duck already counts bosses by id, so this needs no script.
achievements:
  dragon_tamer:
    {name: Dragon Tamer, description: Defeat Old Smoky., stat: "duck:bosses", key: "volcano:dragon", sprite: dragon}
