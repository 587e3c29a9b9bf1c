# Each patch is `optional`, since its target is missing while any other game is played.
patches:
  - {target: "strings/duck:action_up", optional: true, set: {text: Monter}}
  - {target: "strings/duck:action_down", optional: true, set: {text: Descendre}}
  - {target: "strings/duck:action_left", optional: true, set: {text: Reculer}}
  - {target: "strings/duck:action_right", optional: true, set: {text: Avancer}}
  - {target: "strings/duck:action_shoot", optional: true, set: {text: Tirer}}
  - {target: "strings/duck:action_quack", optional: true, set: {text: Cancaner}}
  - {target: "strings/duck:action_dash", optional: true, set: {text: Foncer}}
  - {target: "strings/duck:action_speed", optional: true, set: {text: Vitesse}}
  - {target: "strings/duck:action_immunity", optional: true, set: {text: Immunité}}
  - {target: "strings/duck:action_quit", optional: true, set: {text: Quitter le jeu}}
  - {target: "strings/duck:hud_level", optional: true, set: {text: "Niveau {level}"}}
  - {target: "strings/duck:hud_practice", optional: true, set: {text: "Entraînement\_: {name}"}}
  - {target: "strings/duck:hud_wallet", optional: true, set: {text: "Bourse\_: {coins}"}}
  - {target: "strings/duck:hud_seconds", optional: true, set: {text: "{seconds} s"}}
  - {target: "strings/duck:hud_boss_ahead", optional: true, set: {text: "Attention\_!"}}
  - {target: "strings/duck:hud_cleared", optional: true, set: {text: "Bravo\_!"}}
  - target: strings/duck:hud_how_to_play
    optional: true
    set: {text: "Volez avec {up} {left} {down} {right}   ·   Maintenez {shoot} pour tirer"}
  - {target: "strings/duck:start_game", optional: true, set: {text: Jouer}}
  - {target: "strings/duck:customize", optional: true, set: {text: Boutique}}
  - {target: "strings/duck:high_scores", optional: true, set: {text: Records}}
  - {target: "strings/duck:settings", optional: true, set: {text: Réglages}}
  - {target: "strings/duck:achievements", optional: true, set: {text: Succès}}
  - {target: "strings/duck:home", optional: true, set: {text: Accueil}}
  - {target: "strings/duck:quit_game", optional: true, set: {text: Quitter}}
  - {target: "strings/duck:play_again", optional: true, set: {text: Rejouer}}
  - {target: "strings/duck:back", optional: true, set: {text: Retour}}
  - {target: "strings/duck:since_launch", optional: true, set: {text: "Temps de jeu {time}"}}
  - {target: "strings/duck:best_score", optional: true, set: {text: "Record {score}"}}
  - {target: "strings/duck:difficulty", optional: true, set: {text: Difficulté}}
  - {target: "strings/duck:nameless", optional: true, set: {text: Canard}}
  - {target: "strings/duck:paused", optional: true, set: {text: Pause}}
  - {target: "strings/duck:resume", optional: true, set: {text: Reprendre}}
  - {target: "strings/duck:restart", optional: true, set: {text: Recommencer}}
  - {target: "strings/duck:game_over", optional: true, set: {text: Partie terminée}}
  - {target: "strings/duck:over_practice", optional: true, set: {text: L’entraînement n’est pas classé}}
  - {target: "strings/duck:over_rank", optional: true, set: {text: "Au classement\_! Nº {rank}"}}
  - {target: "strings/duck:over_first", optional: true, set: {text: "Nouveau record\_!"}}
  - {target: "strings/duck:over_coins", optional: true, set: {text: Pièces}}
  - {target: "strings/duck:over_level", optional: true, set: {text: Niveau}}
  - {target: "strings/duck:over_time", optional: true, set: {text: Temps}}
  - {target: "strings/duck:over_enemies", optional: true, set: {text: Ennemis}}
  - {target: "strings/duck:over_bosses", optional: true, set: {text: Boss}}
  - {target: "strings/duck:replay_level", optional: true, set: {text: Refaire le niveau}}
  - {target: "strings/duck:watch", optional: true, set: {text: Revoir}}
  - {target: "strings/duck:share_recording", optional: true, set: {text: Partager}}
  - {target: "strings/duck:new_high_score", optional: true, set: {text: "Nouveau record\_!"}}
  - {target: "strings/duck:cheer_first", optional: true, set: {text: "En tête de la volée, {name}\_!"}}
  - {target: "strings/duck:cheer", optional: true, set: {text: "Joli vol, {name}\_!"}}
  - {target: "strings/duck:by_kind", optional: true, set: {text: Ennemis par espèce}}
  - {target: "strings/duck:share", optional: true, set: {text: Partager}}
  - {target: "strings/duck:card_title", optional: true, set: {text: Le carnet de vol de}}
  - target: strings/duck:share_line
    optional: true
    set:
      text: "{name} a parcouru {distance} dans Duck. Ennemis vaincus\_: {enemies}. Pièces gagnées\_: {coins}. Coin\_!"
  - target: strings/duck:share_done
    optional: true
    set: {text: "L’image est enregistrée, et ce texte est dans le presse-papiers."}
  - {target: "strings/duck:post_on", optional: true, set: {text: "Publier sur {site}"}}
