patches:
  - target: ducks/duck:player
    append: {behaviours: ["sway:sway"]}
