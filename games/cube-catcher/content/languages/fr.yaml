# In double quotes, `\_` is the no-break space that French puts before ! ? : and %.
translations:
  french:
    language: fr
    strings:
      action_drop: Lâcher un cube
      action_catch: Attraper
      action_pause: Pause
      title: CATCHER
      play: Jouer
      challenge: Défi
      leaderboard: Classement
      settings: Réglages
      quit: Quitter
      paused: Pause
      resume: Reprendre
      restart: Recommencer
      main_menu: Menu
      play_again: Rejouer
      watch: Revoir
      share: Partager
      paint: Couleur
      bomb_size: Taille bombe
      change_background: Changer de décor
      bombs: Bombes
      teal: Cyan
      red: Rouge
      yellow: Jaune
      green: Vert
      blue: Bleu
      violet: Violet
      score: SCORE
      next_bomb: BOMBE DANS
      bombs_off: SANS BOMBES
      time: TEMPS
      midline: MARQUEZ SOUS LA LIGNE
      pointer_x: "X\_: {value}"
      pointer_y: "Y\_: {value}"
      combo: D’AFFILÉE
      too_high: "Trop haut\_!"
      how_to_drop: Clic gauche pour lâcher un cube
      how_to_catch: Clic droit pour l’attraper sous la ligne
      how_to_combo: Cliquez sur les cubes sous la ligne pour faire un combo
      go: "Partez\_!"
      multiplier: "Combo ×{value}"
      times_up: "Temps écoulé\_!"
      cubes_caught: Cubes
      bombs_caught: Bombes
      best_combo: Combo max.
      accuracy: Précision
      percent: "{value}\_%"
      ranked: "Nº {rank} au classement"
      best_is: "Record\_: {score}"
