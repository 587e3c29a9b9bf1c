translations:
  french:
    language: fr
    strings:
      pick: CHOISISSEZ UN JEU
      no_games: Aucun jeu n’est installé.
      play: Jouer
      settings: Réglages
      quit: Quitter
