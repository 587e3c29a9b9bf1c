# The French of culprit.yaml and backups.yaml. In double quotes, `\_` is a no-break space.
translations:
  french_culprit:
    language: fr
    strings:
      runtime_find_problem: Dépanner
      runtime_find_advice: >-
        La recherche relance le jeu quelques fois, avec une partie de ces mods, et vous dites si le problème est toujours
        là. Votre choix de mods ne change pas.
      runtime_find_in_game: "Pour essayer {name} avec moins de mods, lancez-le et ouvrez-y Mods, par F6 ou ses réglages."
      runtime_no_mods_on: Aucun mod n’est activé pour ce jeu.
      runtime_reading_mods: Lecture des mods…
      runtime_game_does_not_load: Le jeu ne se charge pas, même sans ses mods.
      runtime_all_off: Jouer sans mods
      runtime_start_search: Lancer la recherche

      runtime_details: Détails
      runtime_tally: "{what}\_: {count}"
      runtime_changes_nothing: Ne change rien
      runtime_mod_problems: Problèmes
      runtime_mod_patches: Modifications
      runtime_mod_deletes: Retraits
      runtime_mod_hooks: Interceptions
      runtime_mod_events: Événements
      runtime_mod_handlers: Fonctions
      runtime_mod_adds: Ajouts

      runtime_trial_bar: "Mods activés\_: {on} sur {total}. Cherchez le problème, puis cliquez ici ou appuyez sur F6 ou Select."
      runtime_all_are_off: Tous les mods sont désactivés
      runtime_all_off_advice: Ils reviennent tels quels quand vous les réactivez ici, ou à la prochaine ouverture du jeu.
      runtime_back_on: Les réactiver
      runtime_keep_playing: Continuer à jouer

      runtime_is_it_there: "Le problème est-il toujours là\_?"
      runtime_trial_number: "Mods de l’essai {number}"
      runtime_no_mod: Aucun
      runtime_still_there: Toujours là
      runtime_gone: Il a disparu
      runtime_take_back: Annuler ma réponse
      runtime_stop_search: Arrêter la recherche

      runtime_not_a_mod: Aucun mod n’est en cause
      runtime_not_a_mod_advice: "Le problème est là sans aucun mod\_: il vient du jeu ou de votre sauvegarde."
      runtime_one_culprit: Ce mod est en cause
      runtime_one_culprit_advice: Le problème vient avec ce mod. Son auteur aimerait le savoir.
      runtime_culprits: Ces mods sont incompatibles
      runtime_culprits_advice: "Le problème ne vient qu’avec eux tous. Désactivez-en un."
      runtime_switch_off: Le désactiver
      runtime_not_switched_off: Le mod est toujours activé
      runtime_choices_kept: Le jeu va redémarrer avec vos mods tels qu’ils étaient.

      runtime_restoring: "Revenir à une copie de secours\_?"
      runtime_save_is_newer: "Une version plus récente a converti votre sauvegarde, donc {name} {version} n’enregistre rien."
      runtime_restore_section: La copie contient la progression de ce mod avant la mise à jour. Le reste de votre sauvegarde ne change pas.
      runtime_restore_whole: La copie contient toute votre progression et vos réglages avant la mise à jour. Votre sauvegarde actuelle est copiée aussi.
      runtime_old_backup: Copie de secours
      runtime_not_now: Pas maintenant
      runtime_restore: Utiliser la copie
      runtime_restored: Le jeu a redémarré avec la copie de secours
      runtime_not_restored: La copie de secours n’a pas été utilisée
