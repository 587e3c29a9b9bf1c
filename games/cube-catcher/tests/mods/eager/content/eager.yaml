patches:
  - {target: "modes/cube-catcher:*", set: {script: eager, options: {points: 5}}}
