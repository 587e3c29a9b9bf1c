# The challenge's formations, by the stage in which each first turns up. Places are pixels, and times are seconds.
waves:
  # Cubes to click one at a time. Later they fill the gaps between larger waves.
  single: {cubes: [0], to: 19}
  pair: {cubes: [-80, 80], stagger: 0.6, to: 34}
  stairs: {cubes: [-130, 0, 130], stagger: 0.3, from: 3, to: 19}

  # Shapes to sweep.
  row: {cubes: [-120, 0, 120], stagger: 0, from: 8, to: 19}
  slope: {cubes: [-180, -60, 60, 180], delays: [0, 0.09, 0.18, 0.27], from: 8, to: 34}
  column: {cubes: [0, 0, 0], delays: [0, 0.26, 0.52], from: 8, to: 19}
  bowl: {cubes: [-180, -60, 60, 180], delays: [0.15, 0, 0, 0.15], from: 8, to: 19}

  # Saws that fall, where a careless sweep would go.
  guarded_row:
    cubes: [-120, 0, 120]
    stagger: 0
    threats: [{threat: saw, x: -280}, {threat: saw, x: 280}]
    from: 19
    to: 48
  broken_row:
    cubes: [-330, -210, -90, 210, 330]
    stagger: 0
    threats: [{threat: saw, x: 60}]
    from: 19
    to: 48
  cup:
    cubes: [-230, -125, 0, 125, 230]
    delays: [0.36, 0.13, 0, 0.13, 0.36]
    threats: [{threat: saw, delay: 0.45}]
    from: 19
    to: 48
  corridor:
    cubes: [0, 0, 0]
    delays: [0, 0.24, 0.48]
    threats: [{threat: saw, x: -160, delay: 0.24}, {threat: saw, x: 160, delay: 0.24}]
    from: 19
    to: 34

  # Saws that cross below the line.
  low_cut:
    cubes: [-240, -120, 0, 120, 240]
    delays: [0, 0.07, 0.14, 0.21, 0.28]
    threats: [{threat: saw, y: 630, delay: 0.8}]
    from: 34
    to: 48
  high_cut:
    cubes: [-240, -120, 0, 120, 240]
    delays: [0.2, 0.1, 0, 0.1, 0.2]
    threats: [{threat: saw, y: 420, delay: 0.6}]
    from: 34
    to: 48
  zigzag: {cubes: [-275, -165, -55, 55, 165, 275], delays: [0, 0.2, 0.05, 0.25, 0.1, 0.3], from: 34, to: 48}

  # The finale: more than anyone can click.
  wall:
    cubes: [-420, -300, -180, -60, 60, 180, 300, 420]
    delays: [0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35]
    from: 48
  block:
    cubes: [-180, -60, 60, 180, 180, 60, -60, -180]
    delays: [0, 0.04, 0.08, 0.12, 0.38, 0.42, 0.46, 0.5]
    threats: [{threat: saw, x: -350, delay: 0.25}, {threat: saw, x: 350, delay: 0.25}]
    from: 48
  sweep:
    cubes: [-345, -230, -115, 0, 115, 230, 345]
    delays: [0.3, 0.2, 0.1, 0, 0.1, 0.2, 0.3]
    threats: [{threat: saw, delay: 0.5}]
    from: 48
