# Lengths are metres, speeds pixels a second, and sizes and spacings pixels.
levels:
  valley:
    name: Cinder Valley
    order: 1.5 # Between Duck's first two, so that a player meets it within a minute or two.
    music: valley
    scenery: {far: scenery/far.svg, mid: scenery/mid.svg, near: scenery/near.svg, ground: scenery/ground.svg}
    weather: ash_sky
    length: 260
    speed: 310
    spacing: 440
    boss: dragon
    spawns:
      - {id: flamefish, weight: 3}
      - {id: cinder, weight: 4}
      - {id: "duck:wasp", weight: 1}
      - {id: spire, weight: 4}
      - {id: pumice, weight: 4}

# coinop play duck --mod games/mods/volcano --start volcano:boss
starts:
  level: {scene: "duck:play", options: {level: "volcano:valley"}}
  boss: {scene: "duck:play", options: {level: "volcano:valley", boss: true}}

entities:
  # The sky belongs to the player's outfit. Weather comes and goes with the scenery, so this level's weather is a
  # picture that hangs between the two.
  ash_sky:
    sprite: scenery/sky.svg
    x: 640
    y: 360
    layer: -100
    emitter: {particles: embers, rate: 22}

particles:
  embers:
    extends: "duck:weather"
    direction: 205
    speed: [140, 280]
    size: [3, 7]
    colors: ["#ffe680", "#ff9a3c"]

# Colliders are smaller than the pictures, so that a near miss is a miss.
obstacles:
  spire:
    extends: "duck:obstacle"
    name: Spire
    sprite: art/spire.svg
    anchor: ground
    size: [130, 340]
    collider: {size: [56, 310], offset: [0, 15]}
  pumice:
    extends: "duck:obstacle"
    name: Pumice
    sprite: art/pumice.svg
    collider: {radius: 46}
    motion: {spin: -25, wave: {amplitude: 24, frequency: 0.4, direction: 90}}
