patches:
  - target: ducks/duck:player
    set: {behaviours: ["sway:sway", "duck:pilot"]}
