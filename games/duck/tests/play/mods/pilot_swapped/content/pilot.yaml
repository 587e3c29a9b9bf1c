patches:
  - target: ducks/duck:player
    append: {behaviours: ["sway:sway"]}
    remove: {behaviours: ["duck:pilot"]}
