# Duck's stats and achievements. The unit `m` is the same in French.
patches:
  - {target: "stats/duck:distance", optional: true, set: {name: Distance parcourue}}
  - {target: "stats/duck:games", optional: true, set: {name: Parties jouées}}
  - {target: "stats/duck:time", optional: true, set: {name: Temps total}}
  - {target: "stats/duck:coins", optional: true, set: {name: Pièces gagnées}}
  - {target: "stats/duck:enemies", optional: true, set: {name: Ennemis vaincus}}
  - {target: "stats/duck:bosses", optional: true, set: {name: Boss vaincus}}
  - {target: "stats/duck:average_time", optional: true, set: {name: Temps moyen}}
  - {target: "stats/duck:average_score", optional: true, set: {name: Score moyen}}
  - {target: "stats/duck:score", optional: true, set: {name: Points marqués}}
  - {target: "stats/duck:level", optional: true, set: {name: Meilleur niveau}}
  - {target: "stats/duck:power_ups", optional: true, set: {name: Bonus utilisés}}
  - {target: "stats/duck:purchases", optional: true, set: {name: Articles achetés}}

  - {target: "achievements/duck:fledgling", optional: true,
     set: {name: Premier envol, description: "Parcourez 500\_m en tout."}}
  - {target: "achievements/duck:migration", optional: true,
     set: {name: Migration, description: "Parcourez 25\_000\_m en tout."}}
  - {target: "achievements/duck:frequent_flyer", optional: true,
     set: {name: Grand voyageur, description: Jouez 25 parties.}}
  - {target: "achievements/duck:pocket_money", optional: true,
     set: {name: Argent de poche, description: Ramassez 250 pièces.}}
  - {target: "achievements/duck:nest_egg", optional: true,
     set: {name: Bas de laine, description: "Ramassez 5\_000 pièces."}}
  - {target: "achievements/duck:dapper", optional: true,
     set: {name: Canard coquet, description: Achetez 5 articles à la boutique.}}
  - {target: "achievements/duck:scrapper", optional: true, set: {name: Bagarreur, description: Battez 25 ennemis.}}
  - {target: "achievements/duck:pest_control", optional: true,
     set: {name: Désinsectisation, description: Battez 100 guêpes.}}
  - {target: "achievements/duck:ace", optional: true, set: {name: As des airs, description: Battez 500 ennemis.}}
  - {target: "achievements/duck:supercharged", optional: true, set: {name: Survolté, description: Utilisez 20 bonus.}}
  - {target: "achievements/duck:giant_slayer", optional: true,
     set: {name: Tueur de géants, description: Battez un boss.}}
  - {target: "achievements/duck:round_trip", optional: true,
     set: {name: Tour complet, description: Passez le quatrième boss.}}
