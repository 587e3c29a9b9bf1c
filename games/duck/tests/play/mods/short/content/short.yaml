# Levels that are over at once, and bosses that fall to the first hit.
patches:
  - {target: "levels/*", set: {length: 1}}
  - {target: "bosses/*", set: {health: 1}}
  - {target: "rules/duck:main", set: {boss_delay: 0.1, level_delay: 0.1}}
