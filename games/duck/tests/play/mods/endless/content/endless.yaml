# A level that never reaches its boss, with a gift on every other beat.
patches:
  - {target: "levels/*", set: {length: 1000000}}
  - {target: "rules/duck:main", set: {gift_every: 2}}
