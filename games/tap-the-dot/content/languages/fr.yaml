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
      change_mode: Changer de mode
      let_go: Relâché trop tôt
      not_that_one: "Pas celui-là\_!"
      keep_holding: Maintenez
      lock: Serrurier
      to_go: ENCORE
      how_to_open: "Réussissez {count} points pour ouvrir le cadenas. Une erreur le bloque"
      paused_lock: "En pause\_: niveau {level}, encore {left}"
      opened: "Ouvert\_!"
      jammed: Bloqué
      next_level: Continuer
      try_again: Réessayer
      perfect_share: "Parfaits\_: {perfect} sur {taps}"
      closest_try: "Essai {tries}. Au mieux\_: encore {left}"
      closest_yet: "Essai {tries}. Votre meilleur\_!"
      first_try: Essai 1
      next_kind: "Nouveau point au niveau {level}"
      kind_is_next: "Un nouveau point arrive\_!"
      all_kinds: Vous les avez tous vus
      new_kind: NOUVEAU POINT
      featured_kind: EN VEDETTE
      daily: Partie du jour
      how_to_score: La même partie pour tous aujourd’hui. Un coup parfait rapporte plus
      dated: "{name}, {date}"
      days_in_a_row: {one: "{count} jour", text: "{count} jours"}
      day_streak: "{title} · {count} jours d’affilée"
      todays_board: Du jour
      main_board: Général
      nut: Écrou
      nut_hint: "Appuyez ici, puis là où il retombe"
      mine: Mine
      mine_hint: N’appuyez pas. Laissez passer la barre
      gem: Gemme
      gem_hint: "Elle est petite\_: visez le milieu"
      slider: Curseur
      slider_hint: "Maintenez, puis relâchez sur son cercle"
      dart: Flèche
      dart_hint: Elle fonce sur la barre. Appuyez au contact
      ghost: Fantôme
      ghost_hint: Il s’efface. Appuyez entre ses repères
      battery: Pile
      battery_hint: La barre accélère jusqu’à elle
      action_tap: Appuyer
      action_pause: Pause
