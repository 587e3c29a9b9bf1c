translations:
  french_progress:
    language: fr
    strings:
      daily_run: Partie du jour
      one_player: En solo
      two_players: À deux
      mode_for_two: "{name}, à deux"
      how_to_join: "Joueur 2\_: {key}, ou {pad} sur une manette"
      second_leaves: Retirer le joueur 2
      missions: Missions
      missions_hint: "Les missions donnent des étoiles, et chaque grade débloque une amélioration."
      no_missions: Plus de missions pour le moment.
      out_of: "{count} / {goal}"
      done: "Réussie\_!"
      swap: Changer
      mission_done: Mission accomplie
      new_rank: Nouveau grade
      next_rank: "Prochain grade\_: {name}"
      top_rank: Il n’y a pas plus haut grade.
      more_gadgets: Un gadget de plus
      upgrades: Améliorations
      upgrades_hint: "Les grades débloquent les améliorations, et les pièces les achètent."
      weapons: Arme
      gadgets: "Gadgets\_: {count} sur {goal}"
      plain_egg: Œuf
      plain_egg_hint: "Rapide, droit et fiable."
      carried: À bord
      owned: Acquis
      needs_rank: "Grade requis\_: {name}"
      needs_coins: {text: "Il manque {count} pièces", one: "Il manque {count} pièce"}
      rank_hatchling: Oisillon
      rank_duckling: Caneton
      rank_paddler: Barboteur
      rank_flapper: Voltigeur
      rank_wanderer: Vagabond
      rank_glider: Planeur
      rank_scout: Éclaireur
      rank_wingman: Ailier
      rank_navigator: Navigateur
      rank_stunt_flyer: Cascadeur
      rank_captain: Capitaine
      rank_ace: As
      rank_commodore: Commodore
      rank_storm_rider: Brave-Tempête
      rank_sky_marshal: Maréchal du ciel
      rank_legend: Légende
      mission_far: "Parcourez {count}\_m en un vol"
      mission_miles: "Parcourez {count}\_m en tout"
      mission_unhurt: "Parcourez {count}\_m sans être touché"
      mission_quiet: "Volez {count}\_m sans tir, coin-coin ni ruée"
      mission_points: "Marquez {count} points en un vol"
      mission_purse: "Ramassez {count} pièces en un vol"
      mission_savings: "Ramassez {count} pièces en tout"
      mission_hearts: "Ramassez {count} cœurs"
      mission_hunt: "Battez {count} ennemis en un vol"
      mission_streak: "Battez {count} ennemis sans être touché"
      mission_quacks: "Battez {count} ennemis d’un coin-coin"
      mission_bowling: "Renversez {count} ennemis, en ruée ou immunisé"
      mission_dashes: "Foncez {count} fois"
      mission_speeds: "Utilisez {count} bonus de vitesse"
      mission_immunities: "Utilisez {count} bonus d’immunité"
      mission_bosses: "Battez {count} boss en tout"
      mission_wasps: "Battez {count} guêpes"
      mission_crows: "Battez {count} corbeaux"
      mission_frogs: "Battez {count} grenouilles"
      mission_bats: "Battez {count} chauves-souris"
      mission_spiders: "Battez {count} araignées"
      mission_drones: "Battez {count} drones"
      mission_hawks: "Battez {count} faucons"
      mission_puffers: "Battez {count} poissons-globes"
      mission_queen_wasp: "Battez la Reine des guêpes"
      mission_old_owl: "Battez le Vieux Hibou"
      mission_robo_goose: "Battez Robo-Oie"
      mission_thunderbird: "Battez l’Oiseau-Tonnerre"
      mission_scatter: "Battez {count} ennemis avec la Gerbe"
      mission_needle: "Battez {count} ennemis avec l’Aiguille"
      mission_bomb: "Battez {count} ennemis avec l’Œuf-bombe"
      mission_boomerang: "Battez {count} ennemis avec le Boomerang"
      mission_firefly: "Battez {count} ennemis avec la Luciole"
      mission_daily: "Volez {count}\_m en Partie du jour"
      mission_hard: "Volez {count}\_m d’un coup en Difficile"
      mission_insane: "Volez {count}\_m d’un coup en Infernal"
    definitions:
      upgrades/scatter: {name: Gerbe, description: "Trois œufs à la fois. De près, ils touchent tous."}
      upgrades/needle: {name: Aiguille, description: Un dard rapide qui traverse ennemis et obstacles.}
      upgrades/bomb: {name: Œuf-bombe, description: Un tir en cloche qui éclate sur tout ce qui est proche.}
      upgrades/boomerang: {name: Boomerang, description: Abat les tirs à l’aller comme au retour.}
      upgrades/firefly: {name: Luciole, description: "Trouve seule son ennemi, pendant que vous esquivez."}
      upgrades/magnet: {name: Aimant, description: Les pièces proches viennent à vous.}
      upgrades/shell: {name: Coquille, description: Encaisse pour vous le premier coup de chaque niveau.}
      upgrades/ram: {name: Bélier, description: "Foncez plus souvent, à travers les tirs et les boss."}
      upgrades/hourglass: {name: Sablier, description: La vitesse et l’immunité durent moitié plus longtemps.}
      upgrades/echo: {name: Coin-coin d’or, description: "Cancanez plus souvent, et changez les tirs en pièces."}
      upgrades/clover: {name: Trèfle, description: "Les ennemis laissent plus de pièces, et parfois un bonus."}
      upgrades/duckling: {name: Caneton, description: "Vole à vos côtés, et tire sur le plus proche."}
      upgrades/tailwind: {name: Vent arrière, description: "Tout va plus vite, et rapporte un tiers de plus."}
      upgrades/trigger: {name: Gâchette, description: Toute arme tire un tiers plus souvent.}
      upgrades/phoenix: {name: Plume de phénix, description: "Une fois par vol, survivez au coup fatal dans les flammes."}
