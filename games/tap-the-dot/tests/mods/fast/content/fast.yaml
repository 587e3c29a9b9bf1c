# A hundred degrees a tick: several times the width of the dot.
patches:
  - target: rules/tap-the-dot:main
    set: {speed: 6000}
