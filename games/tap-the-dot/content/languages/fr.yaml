# In double quotes, `\_` is the no-break space that French puts before ! ? : and %.
translations:
  french:
    language: fr
    strings:
      tagline: Un anneau. Un point. Un bouton.
      aim: Appuyez quand la barre croise le point
      play: Jouer
      resume: Reprendre
      restart: Recommencer
      leaderboard: Classement
      settings: Réglages
      main_menu: Menu
      quit: Quitter
      flashes: Flashs
      best: RECORD
      paused_game: "En pause\_: niveau {level}, score {score}"
      score: SCORE
      level: "Niveau {level}"
      lives: {one: "{count} vie", text: "{count} vies"}
      streak: "{count} d’affilée"
      speed: "{speed}°/s"
      tap_to_start: Appuyez pour jouer
      tap_to_continue: Appuyez à nouveau
      how_to_play: Cliquez ou appuyez sur Espace quand la barre croise le point
      early_by: "{ms} ms trop tôt"
      late_by: "{ms} ms trop tard"
      dead_on: "0 ms d’écart"
      missed: Trop tôt
      passed: Trop tard
      faster: PLUS VITE
      game_over: Partie terminée
      lost: Vous avez perdu votre dernière vie.
      play_again: Rejouer
      watch: Revoir
      share: Partager
      best_is: "Le record est de {score}"
      ranked: "Nº {rank} au classement"
      level_reached: Niveau
      best_streak: Série
      perfect_hits: Parfaits
      timing: Votre précision
      average: "En moyenne {reading}"
      no_hits: Rien à tracer. Appuyez quand la barre croise le point.
      early: TÔT
      late: TARD
      ms: "{ms} ms"
      action_tap: Appuyer
      action_pause: Pause
