patches:
  - {target: "modes/tap-the-dot:*", set: {script: eager, options: {points: 5}}}
