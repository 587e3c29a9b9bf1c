# The challenge deals nothing, so that a test can set out what it needs.
patches:
  - target: waves/*
    set: {from: 1000}
  - target: rules/cube-catcher:challenge
    set: {shortest_countdown: 1000, longest_countdown: 1000}
