patches:
  - target: rules/cube-catcher:challenge
    set: {clock.seconds: 8}
