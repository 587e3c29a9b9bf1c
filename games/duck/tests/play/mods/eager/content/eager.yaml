patches:
  - {target: "modes/duck:*", set: {script: eager, options: {points: 5}}}
