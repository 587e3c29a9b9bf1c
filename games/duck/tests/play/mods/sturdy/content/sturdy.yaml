patches:
  - {target: "rules/duck:main", set: {hearts: 1000}}
