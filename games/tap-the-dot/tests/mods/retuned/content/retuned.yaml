patches:
  - target: rules/tap-the-dot:main
    set: {lives: 3, points: 10, hits_per_level: 2, speed: 60, dot_radius: 92.6}
