patches:
  - {target: "ducks/duck:player", set: {behaviours: []}}
