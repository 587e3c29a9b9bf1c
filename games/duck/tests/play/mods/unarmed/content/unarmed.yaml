patches:
  - target: ducks/duck:player
    append: {behaviours: [listen]}
    remove: {behaviours: ["duck:shoot", "duck:take_hits"]}
