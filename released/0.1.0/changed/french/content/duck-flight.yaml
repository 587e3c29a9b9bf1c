# The names of what the duck meets. Those that are the same in French have no patch.
# Bosses are patched as the `enemies` that they extend, a kind that every game has.
patches:
  - {target: "levels/duck:level_1", optional: true, set: {name: Pré aux boutons d’or}}
  - {target: "levels/duck:level_2", optional: true, set: {name: Bois des murmures}}
  - {target: "levels/duck:level_3", optional: true, set: {name: Cité mécanique}}
  - {target: "levels/duck:level_4", optional: true, set: {name: Pics du tonnerre}}

  - {target: "enemies/duck:wasp", optional: true, set: {name: Guêpe}}
  - {target: "enemies/duck:crow", optional: true, set: {name: Corbeau}}
  - {target: "enemies/duck:frog", optional: true, set: {name: Grenouille}}
  - {target: "enemies/duck:bat", optional: true, set: {name: Chauve-souris}}
  - {target: "enemies/duck:spider", optional: true, set: {name: Araignée}}
  - {target: "enemies/duck:hawk", optional: true, set: {name: Faucon}}
  - {target: "enemies/duck:puffer", optional: true, set: {name: Poisson-globe}}

  - {target: "enemies/duck:queen_wasp", optional: true, set: {name: Reine des guêpes}}
  - {target: "enemies/duck:old_owl", optional: true, set: {name: Vieux Hibou}}
  - {target: "enemies/duck:robo_goose", optional: true, set: {name: Robo-Oie}}
  - {target: "enemies/duck:thunderbird", optional: true, set: {name: Oiseau-Tonnerre}}

  - {target: "obstacles/duck:pine", optional: true, set: {name: Pin}}
  - {target: "obstacles/duck:tower", optional: true, set: {name: Tour}}
  - {target: "obstacles/duck:balloon", optional: true, set: {name: Ballon}}
  - {target: "obstacles/duck:storm_cloud", optional: true, set: {name: Nuage d’orage}}
  - {target: "obstacles/duck:saw", optional: true, set: {name: Scie}}
  - {target: "obstacles/duck:crate", optional: true, set: {name: Caisse}}
