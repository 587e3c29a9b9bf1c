# Everything falls down the middle of the screen, so that each bomb has cubes round it.
patches:
  - target: rules/cube-catcher:challenge
    set: {margin: 640, clock.interval: [0.4, 0.4], clock.prism_every: 1000}
  - target: waves/*
    set: {cubes: [0]}
