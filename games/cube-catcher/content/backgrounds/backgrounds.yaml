# Places are pixels, and periods are seconds.
backgrounds:
  canyon:
    order: 1
    layers:
      - {sprite: canyon}
      - {sprite: cloud, x: 330, y: 150, drift: 7}
      - {sprite: wisp, x: 1050, y: 215, drift: 4}
      - {sprite: wisp, x: 1500, y: 90, drift: 5}
      - {sprite: birds, x: 200, y: 225, drift: 17, sway: 8, period: 5}
  aurora:
    order: 2
    layers:
      - {sprite: fjord}
      - {sprite: curtain, x: 560, y: 135, sway: 36, shimmer: 0.45, period: 11}
      - {sprite: small_curtain, x: 930, y: 170, sway: -50, shimmer: 0.7, period: 7}

# The two landscapes are a little larger than the screen, so that a shake shows no edge.
sprites:
  canyon: {file: canyon.svg, size: [1328, 747]}
  fjord: {file: fjord.svg, size: [1328, 747]}
  cloud: cloud.svg
  wisp: {file: cloud.svg, size: [300, 40]}
  birds: birds.svg
  curtain: curtain.svg
  small_curtain: {file: curtain.svg, size: [760, 190]}
