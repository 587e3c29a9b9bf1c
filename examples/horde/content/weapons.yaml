upgrades:
  wand:
    name: Wand
    description: Shoots the nearest enemy.
    sprite: art/icons/wand.png
    script: wand
    levels:
      - {damage: 10, count: 1, pierce: 1, cooldown: 0.6}
      - {damage: 10, count: 2, pierce: 2, cooldown: 0.6}
      - {damage: 16, count: 3, pierce: 2, cooldown: 0.6}
      - {damage: 22, count: 3, pierce: 4, cooldown: 0.6}
      - {damage: 30, count: 5, pierce: 4, cooldown: 0.5}
  blades:
    name: Blades
    description: They circle round you.
    sprite: art/icons/blades.png
    script: blades
    levels:
      - {damage: 10, count: 2, cooldown: 4}
      - {damage: 14, count: 3, cooldown: 4}
      - {damage: 20, count: 3, cooldown: 3.5}
      - {damage: 26, count: 4, cooldown: 3.5}
      - {damage: 34, count: 6, cooldown: 3.5}
  bell:
    name: Bell
    description: Pushes back all who are near.
    sprite: art/icons/bell.png
    script: bell
    levels:
      - {damage: 8, radius: 44, cooldown: 2.2}
      - {damage: 12, radius: 50, cooldown: 2.2}
      - {damage: 16, radius: 56, cooldown: 2}
      - {damage: 22, radius: 62, cooldown: 2}
      - {damage: 28, radius: 70, cooldown: 1.8}
  storm:
    name: Storm
    description: Strikes far into the crowd.
    sprite: art/icons/storm.png
    script: storm
    levels:
      - {damage: 24, count: 1, radius: 14, cooldown: 2}
      - {damage: 30, count: 2, radius: 14, cooldown: 2}
      - {damage: 40, count: 2, radius: 18, cooldown: 2}
      - {damage: 50, count: 3, radius: 18, cooldown: 2}
      - {damage: 70, count: 4, radius: 20, cooldown: 2}
  axe:
    name: Axe
    description: Cuts through all in its arc.
    sprite: art/icons/axe.png
    script: axe
    levels:
      - {damage: 20, count: 1, cooldown: 1.8}
      - {damage: 20, count: 2, cooldown: 1.8}
      - {damage: 32, count: 2, cooldown: 1.8}
      - {damage: 40, count: 3, cooldown: 1.8}
      - {damage: 54, count: 4, cooldown: 1.8}

entities:
  shot:
    abstract: true
    layer: 5
    collider: {radius: 6, hits: [enemy]}
    behaviours: [shot]
  bolt:
    extends: shot
    sprite: bolt
    animation: fly
    motion: {speed: 240, face: true}
    collider: {radius: 3}
    lifetime: 0.5
  blade: {extends: shot, sprite: blade, motion: {spin: 720, orbit: {radius: 34, speed: 220}}, lifetime: 2.4}
  axe: {extends: shot, sprite: axe, motion: {speed: 220, gravity: 320, spin: 600}, lifetime: 1.7}

  # These two only show where the bell and the storm have hit.
  ring: {shape: {type: circle, outline_color: gold, outline_width: 2}, color: "#ffd45e20", size: 100, layer: 5, lifetime: 0.35}
  lightning: {sprite: lightning, animation: strike, layer: 5, lifetime: 0.22}
