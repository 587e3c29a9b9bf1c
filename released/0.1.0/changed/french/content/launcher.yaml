# Each patch is `optional`, since its target is missing while any other game is played.
patches:
  - {target: "strings/launcher:pick", optional: true, set: {text: CHOISISSEZ UN JEU}}
  - {target: "strings/launcher:no_games", optional: true, set: {text: Aucun jeu n’est installé.}}
  - {target: "strings/launcher:play", optional: true, set: {text: Jouer}}
  - {target: "strings/launcher:settings", optional: true, set: {text: Réglages}}
  - {target: "strings/launcher:quit", optional: true, set: {text: Quitter}}
