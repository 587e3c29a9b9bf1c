patches:
  - target: ducks/duck:player
    remove: {behaviours: ["duck:pilot"]}
