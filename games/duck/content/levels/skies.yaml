# Places are pixels, speeds pixels a second, angles degrees, spins degrees a second, and times seconds.
# Nothing here has an outline, which only threats and pickups have.
skies:
  morning:
    top: "#45b0f7"
    middle: "#a5e0fc"
    bottom: "#fffbdc"
    pictures:
      - {id: rainbow, sprite: rainbow, x: 560, y: 330, every: 2400, scrolls: 0.02, behind_sun: true}

  mist:
    top: "#4f9f6c"
    middle: "#d3e592"
    bottom: "#f6f0b0"
    light: "#f4ffd2"
    clouds: 0
    pictures:
      - {id: far_trunks, sprite: far_trunk, x: 90, y: 290, every: 290, scrolls: 0.03, color: "#5c9c6c48"}
      - {id: trunks, sprite: trunk, x: 230, y: 280, every: 590, scrolls: 0.06, color: "#55906a"}
      - {id: canopy, sprite: canopy, y: 66, every: 640, scrolls: 0.06}
      - {id: shafts, sprite: light_shaft, x: 420, y: 340, every: 590, scrolls: 0.06, angle: 16, layer: -25}

  smog:
    top: "#96604e"
    middle: "#e2a674"
    bottom: "#f7dcae"
    light: "#ffe6cc"
    clouds: 0
    pictures:
      - {id: large_gears, sprite: gear, x: 330, y: 370, every: 1100, scrolls: 0.03, spin: 6, color: "#b87c5c70"}
      - id: small_gears
        sprite: gear
        x: 547
        y: 300
        every: 1100
        scrolls: 0.03
        spin: -10
        scale: 0.6
        color: "#b87c5c70"
      - {id: chimneys, sprite: chimney, x: 760, y: 290, every: 730, scrolls: 0.06}
      - {id: smog, sprite: smog_bank, y: 70, every: 640, scrolls: 0.02, speed: 10, behind_sun: true}

  storm:
    top: "#38435a"
    middle: "#5d7187"
    bottom: "#a9bcc6"
    light: "#a9b9cc"
    clouds: 0
    pictures:
      - {id: far_clouds, sprite: storm_bank, x: 200, y: 165, every: 640, speed: 22, color: "#6e8098", behind_sun: true}
      - {id: near_clouds, sprite: storm_bank, y: 62, every: 640, speed: 55, color: "#49546f"}
    lightning: {sprite: far_lightning, y: 270, every: 5}
