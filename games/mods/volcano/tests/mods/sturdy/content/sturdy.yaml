# A duck that can stay put and shoot until the boss falls.
patches:
  - {target: "rules/duck:main", set: {hearts: 99}}
