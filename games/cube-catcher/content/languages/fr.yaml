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
      daily: Partie du jour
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
      free_play_summary: Jeu libre, sans chrono
      daily_summary: "{date}, pour tous"
      dated: "{name}, {date}"
      challenge_summary: 60 secondes, trois étoiles
      how_to_sweep: Gardez le bouton enfoncé et balayez les cubes
      how_to_avoid: Ne touchez jamais une scie
      how_to_dodge: Les scies arrivent aussi par les côtés
      stage_chains: "Enchaînez\_!"
      stage_saws: "Scies\_!"
      stage_crossfire: "Tirs croisés\_!"
      stage_finale: "Bouquet final\_!"
      chain_of: "Chaîne de {count}\_! {points}"
      ouch: "Aïe\_!"
      guide: Aide
      cube: Cube
      cube_hint: Cliquez sous la ligne. Cinq d’affilée montent le multiplicateur
      chain: Chaîne
      chain_hint: Maintenez et balayez. Chaque cube vaut plus que le précédent
      bomb: Bombe
      bomb_hint: Sans danger. Son souffle attrape les cubes proches
      saw: Scie
      saw_hint: "N’y touchez pas\_! Elle coûte des points et le combo, et étourdit"
      prism: Prisme
      prism_hint: Vaut cinq cubes
      lock: Cadenas
      lock_hint: Trois clics, vaut huit cubes
      gift: Cadeau
      gift_hint: Contient quatre cubes
      ice: Glaçon
      ice_hint: Ralentit les cubes sous la ligne
      lightning: Éclair
      lightning_hint: Attrape tous les cubes sous la ligne
      back: Retour
      old_board: Anciennes règles
      old_board_note: D’avant les chaînes et les scies. Ces scores ne donnent pas d’étoiles.
      no_best: Pas encore de score
      new_best: "Nouveau record\_!"
      next_star: "Encore {points} pour l’étoile suivante"
      best_chain: Chaîne max.
      threats_touched: Scies touchées
      achievements: Succès
      guide_title: Comment jouer le défi
    definitions:
      stats/stars: {name: Étoiles}
      stats/unhurt_stars: {name: Étoiles sans scie}
      stats/chain: {name: Chaîne max.}
      stats/combo: {name: Combo max.}
      stats/cubes: {name: Cubes attrapés}
      stats/days: {name: Parties du jour}
      achievements/one_star: {name: Première étoile, description: Gagnez une étoile.}
      achievements/short_chain: {name: Coup de balai, description: Faites une chaîne de 4.}
      achievements/regular: {name: Fidèle, description: Finissez 5 parties du jour différentes.}
      achievements/two_stars: {name: Deuxième étoile, description: Gagnez deux étoiles en une partie.}
      achievements/unhurt: {name: Sans une égratignure, description: Deux étoiles sans toucher de scie.}
      achievements/long_chain: {name: Avalanche, description: Faites une chaîne de 10.}
      achievements/longest_combo: {name: Sans faute, description: Faites 150 prises d’affilée.}
      achievements/many_cubes: {name: Collection, description: "Attrapez 3\_000 cubes en défi."}
      achievements/three_stars: {name: Troisième étoile, description: Gagnez trois étoiles en une partie.}
