# An empty sky that never ends.
patches:
  - {target: "rules/duck:main", set: {lead_in: 1000000000}}
  - {target: "levels/*", set: {length: 1000000}}
