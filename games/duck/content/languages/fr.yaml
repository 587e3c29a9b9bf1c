# In double quotes, `\_` is the no-break space that French puts before ! ? : and %.
translations:
  french:
    language: fr
    strings:
      action_up: Monter
      action_down: Descendre
      action_left: Reculer
      action_right: Avancer
      action_shoot: Tirer
      action_quack: Cancaner
      action_dash: Foncer
      action_speed: Vitesse
      action_immunity: Immunité
      action_pause: Pause
      action_quit: Quitter le jeu
      action_join: Rejoindre en joueur 2
      hud_level: "Niveau {level}"
      hud_practice: "Entraînement\_: {name}"
      hud_wallet: "Bourse\_: {coins}"
      hud_daily: "{name} · {date}"
      hud_distance: "{metres} m"
      hud_seconds: "{seconds} s"
      hud_boss_ahead: "Attention\_!"
      hud_cleared: "Bravo\_!"
      hud_for_player: "Joueur {player}\_: {text}"
      hud_upgrade: "{name}\_: {text}"
      hud_how_to_play: "Volez avec {up} {left} {down} {right}   ·   Maintenez {shoot} pour tirer"
      start_game: Jouer
      customize: Boutique
      high_scores: Records
      settings: Réglages
      stats: Stats
      achievements: Succès
      home: Accueil
      quit_game: Quitter
      play_again: Rejouer
      back: Retour
      since_launch: "Temps de jeu {time}"
      best_score: "Record {score}"
      difficulty: Difficulté
      nameless: Duck
      paused: Pause
      resume: Reprendre
      restart: Recommencer
      game_over: Partie terminée
      over_practice: L’entraînement n’est pas classé
      over_rank: "Au classement\_! Nº {rank}"
      over_first: "Nouveau record\_!"
      over_distance: Distance
      over_coins: Pièces
      over_level: Niveau
      over_time: Temps
      over_enemies: Ennemis
      over_bosses: Boss
      replay_level: Refaire le niveau
      watch: Revoir
      share_recording: Partager
      new_high_score: "Nouveau record\_!"
      cheer_first: "En tête de la volée, {name}\_!"
      cheer: "Joli vol, {name}\_!"
      by_kind: Ennemis par espèce
      share: Partager
      card_title: Le carnet de vol de
      share_line:
        "{name} a parcouru {distance} dans Duck. Ennemis vaincus\_: {enemies}. Pièces gagnées\_: {coins}. Coin\_!"
      share_done: L’image est enregistrée, et ce texte est dans le presse-papiers.
      post_on: "Publier sur {site}"
    definitions:
      enemies/wasp: {name: Guêpe}
      enemies/crow: {name: Corbeau}
      enemies/frog: {name: Grenouille}
      enemies/bat: {name: Chauve-souris}
      enemies/spider: {name: Araignée}
      enemies/drone: {name: Drone}
      enemies/hawk: {name: Faucon}
      enemies/puffer: {name: Poisson-globe}
      obstacles/pine: {name: Pin}
      obstacles/tower: {name: Tour}
      obstacles/balloon: {name: Ballon}
      obstacles/storm_cloud: {name: Nuage d’orage}
      obstacles/saw: {name: Scie}
      obstacles/crate: {name: Caisse}
      levels/level_1: {name: Pré aux boutons d’or}
      levels/level_2: {name: Bois des murmures}
      levels/level_3: {name: Cité mécanique}
      levels/level_4: {name: Pics du tonnerre}
      shop_items/yellow: {name: Caneton, description: Comme l’ont voulu la nature et la baignoire.}
      shop_items/white: {name: Perce-neige, description: Ne volez pas près de la boue.}
      shop_items/pink: {name: Flamant, description: "Toute la couleur, sans les pattes."}
      shop_items/green: {name: Colvert, description: Un classique de la mare.}
      shop_items/blue: {name: Bleuet, description: Dur à repérer par beau temps.}
      shop_items/violet: {name: Lavande, description: Aussi parfumé que joli.}
      shop_items/slate: {name: Minuit, description: Pour les missions secrètes.}
      shop_items/orange: {name: Marmelade, description: Riche et un peu collant.}
      shop_items/cap: {name: Casquette, description: Protège un œil du soleil.}
      shop_items/party_hat: {name: Cotillon, description: Chaque vol est une fête.}
      shop_items/top_hat: {name: Haut-de-forme, description: Follement aérodynamique.}
      shop_items/pirate_hat: {name: Tricorne, description: La terreur des sept mares.}
      shop_items/viking_helmet: {name: Casque viking, description: Pour piller la huche à pain.}
      shop_items/wizard_hat: {name: Bonnet de mage, description: Abraca-coin-coin.}
      shop_items/crown: {name: Couronne, description: Pour régner sur tous les cieux.}
      shop_items/halo: {name: Auréole, description: Gagnée à la dure.}
      shop_items/bow_tie: {name: Nœud papillon, description: Invité au dîner. Pas au menu.}
      shop_items/scarf: {name: Écharpe, description: Il fait frisquet là-haut.}
      shop_items/shades: {name: Lunettes noires, description: Ne se retourne jamais sur une explosion.}
      shop_items/monocle: {name: Monocle, description: Pour mieux toiser les guêpes.}
      shop_items/headphones: {name: Écouteurs, description: Drum and bec.}
      shop_items/medal: {name: Médaille, description: Pour bravoure au-dessus du pré.}
      shop_items/day: {name: Grand soleil, description: Un temps idéal pour voler.}
      shop_items/dawn: {name: Aube, description: Les pièces sont à ceux qui se lèvent tôt.}
      shop_items/sunset: {name: Crépuscule, description: Envolez-vous vers le couchant.}
      shop_items/night: {name: Nuit étoilée, description: Les canards devraient être au lit.}
      shop_items/bubbles: {name: Bulles, description: Tout juste sorties du bain.}
      shop_items/hearts: {name: Cœurs, description: Semez un peu d’amour.}
      shop_items/stars: {name: Étoiles, description: Faites un vœu.}
      shop_items/rainbow: {name: Arc-en-ciel, description: Le trésor est du côté du canard.}
      shop_items/flames: {name: Flammes, description: Pas rôti. Juste rapide.}
      shop_slots/color: {name: Couleurs}
      shop_slots/hat: {name: Chapeaux}
      shop_slots/trail: {name: Traînées}
      shop_slots/accessory: {name: Accessoires}
      shop_slots/background: {name: Décors}
      stats/distance: {name: Distance parcourue, unit: m}
      stats/games: {name: Parties jouées}
      stats/time: {name: Temps total}
      stats/coins: {name: Pièces gagnées}
      stats/enemies: {name: Ennemis vaincus}
      stats/bosses: {name: Boss vaincus}
      stats/average_time: {name: Temps moyen}
      stats/average_score: {name: Score moyen}
      stats/score: {name: Points marqués}
      stats/level: {name: Meilleur niveau}
      stats/boss_kinds: {name: Boss différents vaincus}
      stats/power_ups: {name: Bonus utilisés}
      stats/purchases: {name: Articles achetés}
      achievements/fledgling: {name: Premier envol, description: "Parcourez 500\_m en tout."}
      achievements/migration: {name: Migration, description: "Parcourez 25\_000\_m en tout."}
      achievements/frequent_flyer: {name: Grand voyageur, description: Jouez 25 parties.}
      achievements/pocket_money: {name: Argent de poche, description: Ramassez 250 pièces.}
      achievements/nest_egg: {name: Bas de laine, description: "Ramassez 5\_000 pièces."}
      achievements/dapper: {name: Canard coquet, description: Achetez 5 articles à la boutique.}
      achievements/scrapper: {name: Bagarreur, description: Battez 25 ennemis.}
      achievements/pest_control: {name: Désinsectisation, description: Battez 100 guêpes.}
      achievements/ace: {name: As des airs, description: Battez 500 ennemis.}
      achievements/supercharged: {name: Survolté, description: Utilisez 20 bonus.}
      achievements/giant_slayer: {name: Tueur de géants, description: Battez un boss.}
      achievements/round_trip: {name: Tour complet, description: Battez quatre boss différents.}
      difficulties/easy: {name: Facile}
      difficulties/normal: {name: Normal}
      difficulties/hard: {name: Difficile}
      difficulties/insane: {name: Infernal}
      bosses/queen_wasp: {name: Reine des guêpes}
      bosses/old_owl: {name: Vieux Hibou}
      bosses/robo_goose: {name: Robo-Oie}
      bosses/thunderbird: {name: Oiseau-Tonnerre}
      pickups/coin: {name: Pièce}
      pickups/loot: {name: Pièce}
      pickups/heart: {name: Cœur}
      pickups/prize_heart: {name: Cœur}
      power_ups/speed: {name: Vitesse}
      power_ups/immunity: {name: Immunité}
      power_ups/fake_speed: {name: Ralenti}
      abilities/shot: {name: Tir}
      abilities/quack: {name: Coin-coin}
      abilities/dash: {name: Ruée}
      social_sites/bluesky: {name: Bluesky}
      social_sites/x: {name: X}
