# Each patch is `optional`, since its target is missing while any other game is played.
patches:
  - {target: "strings/tap-the-dot:tagline", optional: true, set: {text: Un anneau. Un point. Un bouton.}}
  - {target: "strings/tap-the-dot:aim", optional: true, set: {text: Appuyez quand la barre croise le point}}
  - {target: "strings/tap-the-dot:play", optional: true, set: {text: Jouer}}
  - {target: "strings/tap-the-dot:resume", optional: true, set: {text: Reprendre}}
  - {target: "strings/tap-the-dot:restart", optional: true, set: {text: Recommencer}}
  - {target: "strings/tap-the-dot:leaderboard", optional: true, set: {text: Classement}}
  - {target: "strings/tap-the-dot:settings", optional: true, set: {text: Réglages}}
  - {target: "strings/tap-the-dot:main_menu", optional: true, set: {text: Menu}}
  - {target: "strings/tap-the-dot:quit", optional: true, set: {text: Quitter}}
  - {target: "strings/tap-the-dot:flashes", optional: true, set: {text: Flashs}}
  - {target: "strings/tap-the-dot:best", optional: true, set: {text: RECORD}}
  - target: strings/tap-the-dot:paused_game
    optional: true
    set: {text: "En pause\_: niveau {level}, score {score}"}
  - {target: "strings/tap-the-dot:level", optional: true, set: {text: "Niveau {level}"}}
  - {target: "strings/tap-the-dot:lives", optional: true, set: {text: "{count} vies", one: "1 vie", zero: "0 vie"}}
  - {target: "strings/tap-the-dot:streak", optional: true, set: {text: "{count} d’affilée"}}
  - {target: "strings/tap-the-dot:tap_to_start", optional: true, set: {text: Appuyez pour jouer}}
  - {target: "strings/tap-the-dot:tap_to_continue", optional: true, set: {text: Appuyez à nouveau}}
  - target: strings/tap-the-dot:how_to_play
    optional: true
    set: {text: Cliquez ou appuyez sur Espace quand la barre croise le point}
  - {target: "strings/tap-the-dot:early_by", optional: true, set: {text: "{ms} ms trop tôt"}}
  - {target: "strings/tap-the-dot:late_by", optional: true, set: {text: "{ms} ms trop tard"}}
  - {target: "strings/tap-the-dot:dead_on", optional: true, set: {text: "0 ms d’écart"}}
  - {target: "strings/tap-the-dot:missed", optional: true, set: {text: Trop tôt}}
  - {target: "strings/tap-the-dot:passed", optional: true, set: {text: Trop tard}}
  - {target: "strings/tap-the-dot:faster", optional: true, set: {text: PLUS VITE}}
  - {target: "strings/tap-the-dot:game_over", optional: true, set: {text: Partie terminée}}
  - {target: "strings/tap-the-dot:lost", optional: true, set: {text: Vous avez perdu votre dernière vie.}}
  - {target: "strings/tap-the-dot:play_again", optional: true, set: {text: Rejouer}}
  - {target: "strings/tap-the-dot:watch", optional: true, set: {text: Revoir}}
  - {target: "strings/tap-the-dot:share", optional: true, set: {text: Partager}}
  - {target: "strings/tap-the-dot:best_is", optional: true, set: {text: "Le record est de {score}"}}
  - {target: "strings/tap-the-dot:ranked", optional: true, set: {text: "Nº {rank} au classement"}}
  - {target: "strings/tap-the-dot:level_reached", optional: true, set: {text: Niveau}}
  - {target: "strings/tap-the-dot:best_streak", optional: true, set: {text: Série}}
  - {target: "strings/tap-the-dot:perfect_hits", optional: true, set: {text: Parfaits}}
  - {target: "strings/tap-the-dot:timing", optional: true, set: {text: Votre précision}}
  - {target: "strings/tap-the-dot:average", optional: true, set: {text: "En moyenne {reading}"}}
  - target: strings/tap-the-dot:no_hits
    optional: true
    set: {text: Rien à tracer. Appuyez quand la barre croise le point.}
  - {target: "strings/tap-the-dot:early", optional: true, set: {text: TÔT}}
  - {target: "strings/tap-the-dot:late", optional: true, set: {text: TARD}}
  - {target: "strings/tap-the-dot:action_tap", optional: true, set: {text: Appuyer}}
