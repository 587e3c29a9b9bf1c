translations:
  french:
    language: fr
    strings:
      use_frost: Givre
      frozen: {one: "{count} gelé", text: "{count} gelés"}
    definitions:
      enemies/flamefish: {name: Poisson-flamme}
      enemies/cinder: {name: Escarbille}
      obstacles/spire: {name: Aiguille}
      obstacles/pumice: {name: Pierre ponce}
      levels/valley: {name: Vallée des cendres}
      achievements/dragon_tamer: {name: Dompteur de dragon, description: Battez le Vieux Fumant.}
      bosses/dragon: {name: Vieux Fumant}
      power_ups/frost: {name: Givre}
