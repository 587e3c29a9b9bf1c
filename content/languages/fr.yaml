# In double quotes, `\_` is the no-break space that French puts before ! ? : and %.
translations:
  french:
    language: fr
    strings:
      runtime_ok: OK
      runtime_cancel: Annuler
      runtime_file: Fichier
      runtime_folder: Dossier
      runtime_because: "Motif\_: {reason}."
      runtime_no_home: Rien n’a été écrit ni lu, faute de dossier pour vos données. Indiquez-en un avec --home.
      runtime_play: Lecture
      runtime_pause: Pause
      runtime_back: Retour
      runtime_key_hints: "Espace pause   ·   ← → position   ·   ↑ ↓ vitesse   ·   Échap retour"
      runtime_pad_hints: "A pause   ·   ← → position   ·   ↑ ↓ vitesse   ·   B retour"
      runtime_replay_differs: "La partie peut différer de l’enregistrement\_: {reason}."
      runtime_replay_failed: "La partie diffère de l’enregistrement\_: {reason}."
      runtime_not_watched: Impossible de montrer la partie
      runtime_sharing: Enregistrement de la partie
      runtime_shared: Votre partie est enregistrée
      runtime_shared_in: "Partie enregistrée dans {folder}"
      runtime_share_busy: Trop de parties sont encore en cours d’enregistrement.
      runtime_back_to_game: Retour au jeu
      runtime_quit_anyway: Quitter quand même
      runtime_not_shared: Votre partie n’a pas été enregistrée
      runtime_replay: Partie
      runtime_gif: GIF
      runtime_video: Vidéo
      runtime_making_gif: Création du GIF…
      runtime_making_video: Création de la vidéo…
      runtime_share_cancelled: Le reste a été annulé.
      runtime_no_replay: "Impossible de revoir la partie\_: {reason}."
      runtime_no_gif: "Pas de GIF\_: {reason}."
      runtime_no_video: "Pas de vidéo\_: {reason}."
      runtime_no_ffmpeg: Installez ffmpeg pour obtenir aussi une vidéo avec le son.
      runtime_copied: Copié dans le presse-papiers
      runtime_not_copied: "Rien n’a été copié\_: {reason}."
      runtime_picture_saved: "Image enregistrée sous {file}"
      runtime_no_picture: "L’image n’a pas été enregistrée\_: {reason}."
      runtime_link: "Ouvrir ce lien\_?"
      runtime_link_advice: Le jeu veut ouvrir une page dans votre navigateur, à l’adresse
      runtime_open: Ouvrir
      runtime_not_opened: "Le lien n’a pas été ouvert\_: {reason}."
      runtime_choosing: Choisissez un fichier dans la fenêtre qui s’est ouverte.
      runtime_exporting: Exporter la sauvegarde
      runtime_exported: La sauvegarde est exportée
      runtime_not_exported: L’export a échoué
      runtime_export_advice: Ce fichier contient tous vos réglages et votre progression.
      runtime_importing: Importer une sauvegarde
      runtime_import: Importer
      runtime_offer: Vos réglages et votre progression seront remplacés, après une copie de secours. Le jeu redémarrera.
      runtime_pick_save: Choisissez celle qui remplacera la vôtre, dont une copie sera gardée.
      runtime_no_saves: Rien à importer. Placez une sauvegarde exportée dans ce dossier, ou déposez-la sur la fenêtre.
      runtime_imported: La sauvegarde est importée
      runtime_restarted: Le jeu a redémarré avec elle.
      runtime_backup: Copie de la sauvegarde remplacée
      runtime_not_imported: L’import a échoué
      runtime_unchanged: Rien n’a changé.
      runtime_on_a_copy: Vous jouez sur une copie, qui n’est pas enregistrée. F5 ramène à votre sauvegarde.
      runtime_mods: Mods
      runtime_no_mods: Ce jeu n’a pas encore de mods.
      runtime_example: Exemple
      runtime_more_problems: "Autres problèmes\_: {count}"
      runtime_drop_hint: Déposez ici un mod, un jeu, une liste de mods ou une partie.
      runtime_add_mod: Ajouter un zip…
      runtime_put_in_folder: "Déposez le zip sur cette fenêtre, ou placez-le dans {name}"
      runtime_installing: "Installation de {name}…"
      runtime_installed: "{name} est installé."
      runtime_updated: "{name} est mis à jour."
      runtime_not_installed: "Installation impossible\_: {reason}."
      runtime_not_changed: "Rien n’a changé\_: {reason}."
      runtime_remove: Supprimer
      runtime_removing: "Le supprimer\_?"
      runtime_remove_advice:
        "{name} sera supprimé. Ses données sont conservées, et vous les retrouverez en le réinstallant."
      runtime_removed: "{name} est supprimé."
      runtime_done: Terminé
      runtime_server: Serveur de classement
      runtime_server_advice: Chaque jeu envoie à cette adresse votre nom, vos meilleurs scores et leurs enregistrements.
      runtime_server_note: Laissez vide pour garder les scores sur cette machine.
      runtime_no_server: "https://scores.example"
      runtime_use_server: Valider
      runtime_fetching: Téléchargement de la partie…
      controls_keys: Clavier et souris
      controls_pad: Manette
      controls_reset: Réinitialiser
      controls_were_reset: Les commandes d’origine sont rétablies.
      controls_swapped: "Échangé avec {action}."
      controls_hint: Choisissez une touche pour la changer.
      press_keys: Appuyez sur une touche, ou cliquez
      press_pad: Appuyez sur un bouton de la manette
      press_wait: "Pour annuler\_: Échap, ou attendez {seconds} s."
      cancel: Annuler
      button_escape: Échap
      button_space: Espace
      button_enter: Entrée
      button_tab: Tab
      button_backspace: Retour arrière
      button_up: Haut
      button_down: Bas
      button_left: Gauche
      button_right: Droite
      button_left_shift: Maj gauche
      button_right_shift: Maj droite
      button_left_ctrl: Ctrl gauche
      button_right_ctrl: Ctrl droite
      button_left_alt: Alt gauche
      button_right_alt: Alt droite
      button_left_super: Super gauche
      button_right_super: Super droite
      button_insert: Inser
      button_delete: Suppr
      button_home: Début
      button_end: Fin
      button_page_up: Page préc.
      button_page_down: Page suiv.
      button_caps_lock: Verr. maj
      button_num_lock: Verr. num
      button_scroll_lock: Arrêt défil.
      button_print_screen: Impr. écran
      button_intl_ro: Ro
      button_numpad_0: Pavé 0
      button_numpad_1: Pavé 1
      button_numpad_2: Pavé 2
      button_numpad_3: Pavé 3
      button_numpad_4: Pavé 4
      button_numpad_5: Pavé 5
      button_numpad_6: Pavé 6
      button_numpad_7: Pavé 7
      button_numpad_8: Pavé 8
      button_numpad_9: Pavé 9
      button_numpad_enter: Pavé Entrée
      button_numpad_add: "Pavé +"
      button_numpad_subtract: Pavé -
      button_numpad_multiply: "Pavé *"
      button_numpad_divide: Pavé /
      button_numpad_decimal: Pavé .
      button_numpad_equals: "Pavé ="
      button_numpad_comma: Pavé ,
      button_mouse_left: Clic gauche
      button_mouse_right: Clic droit
      button_mouse_middle: Clic molette
      button_mouse_back: Souris précédent
      button_mouse_forward: Souris suivant
      button_touch: Toucher
      button_pad_south: A
      button_pad_east: B
      button_pad_west: X
      button_pad_north: "Y"
      button_pad_up: Croix haut
      button_pad_down: Croix bas
      button_pad_left: Croix gauche
      button_pad_right: Croix droite
      button_pad_left_bumper: LB
      button_pad_right_bumper: RB
      button_pad_left_trigger: LT
      button_pad_right_trigger: RT
      button_pad_left_stick: Stick gauche
      button_pad_right_stick: Stick droit
      button_pad_start: Start
      button_pad_select: Select
      language: Langue
      runtime_language: Langue
      runtime_system_language: Comme le système
      runtime_language_note: Ce choix vaut pour tous les jeux. Ce qui n’est pas traduit reste tel quel.
      runtime_language_not_kept: "La langue ne vaut que jusqu’à la fermeture de ce jeu\_: {reason}."
      back: Retour
      settings: Réglages
      volume: Volume
      music: Musique
      effects: Effets sonores
      shake: Secousses de l’écran
      fullscreen: Plein écran
      player_name: Nom
      percent: "{value}\_%"
      page_general: Général
      page_controls: Commandes
      page_backup: Sauvegarde
      page_online: En ligne
      server_advice: Un serveur de classement montre vos meilleurs scores à côté de ceux des autres joueurs.
      server_none: Aucun serveur n’est défini. Les scores restent sur cette machine.
      server_set: "Serveur de classement\_: {address}"
      server_change: Modifier…
      mods: Mods
      export: Exporter
      export_hint: Écrit vos réglages et votre progression dans un fichier, à garder ou à emporter.
      import: Importer
      import_hint: Les remplace par un tel fichier, après l’avoir vérifié et fait une copie de secours.
      leaderboard: Classement
      board_empty: Pas encore de score
      board_empty_hint: La première place est à prendre.
      board_unavailable: Le classement est désactivé
      board_local: Cette machine
      board_online: En ligne
      board_connecting: Connexion au serveur…
      board_offline: "Motif\_: {reason}."
      board_modded: Avec mods
      board_waiting: En attente d’envoi
      board_unsent: Seulement sur cette machine
      score_waiting: Votre score sera envoyé plus tard
      score_entered: Inscrit au classement en ligne
      score_refused: Votre score n’est pas classé en ligne
      new_best: "Nouveau record\_!"
      made_board: "Vous êtes dans le top 10\_!"
      rank_on_board: "Nº {rank} au classement"
      name_placeholder: Votre nom
      nameless: Player
      name_hint: Gardez ce nom, ou tapez-en un autre.
      save_name: Valider
      skip: Passer
      runtime_not_started: Le jeu ne peut pas démarrer
      runtime_not_started_advice: Il démarrera tout seul une fois la correction enregistrée.
      runtime_stopped: Le jeu s’est arrêté
      runtime_stopped_advice: Il reprendra ici une fois la correction enregistrée.
      runtime_crashed: Coinop a rencontré un bogue
      runtime_crashed_advice: Votre sauvegarde est telle qu’il y a un instant.
      runtime_restart: Redémarrer
      runtime_restart_without_mods: Redémarrer sans mods
      runtime_go_on_without: "Continuer sans {name}"
      runtime_go_on_without_these: "Continuer sans ces {count} mods"
      runtime_quit: Quitter
      runtime_not_reloaded: Non rechargé
      runtime_not_reloaded_advice: La dernière version valide tourne toujours.
      runtime_and_more: "Et {count} de plus\_: «\_coinop check\_» en donne la liste."
      thousands: "\_"
      store: Boutique
      store_empty: Rien n’est à vendre.
      store_hint: Pointez pour essayer
      item_owned: Acquis
      item_worn: Porté
      item_free: Gratuit
      about_buy:
        zero: Il suffit de le demander.
        one: "Achetez-le pour {coins} pièce."
        text: "Achetez-le pour {coins} pièces."
      about_missing: {one: "Il vous manque {coins} pièce.", text: "Il vous manque {coins} pièces."}
      about_locked: "Débloqué par le succès {achievement}. {description}"
      about_owned: Il est à vous.
      about_worn: Vous le portez.
      about_removable: Vous le portez. Choisissez-le encore pour l’ôter.
      items_away_title: Il manque un mod
      items_away:
        one: "{count} de vos articles attend son retour."
        text: "{count} de vos articles attendent son retour."
      achievements: "Succès\_: {earned} sur {all}"
      achievement_unlocked: "Succès débloqué\_!"
      achievements_none: Ce jeu n’a pas de succès.
      achievement_done: "Réussi\_!"
      achievement_reward: "Débloque {items}"
      reason_switched_off: "{reason} (le mod «\_{id}\_» est désactivé)"
      reason_left_out:
        "le jeu continue sans le mod «\_{id}\_»\_; pour l’écarter durablement, désactivez-le dans Mods (F6)"
      reason_crash: "Coinop a rencontré un bogue. Un rapport se trouve dans {file}"
      reason_crash_with_replay: "Coinop a rencontré un bogue. Un rapport, avec la partie, se trouve dans {file}"
      reason_crash_without_report: Coinop a rencontré un bogue, et aucun rapport n’a pu être écrit
      reason_not_saving: "{reason}, donc le jeu ne sauvegarde pas"
      reason_save_too_new:
        "la sauvegarde vient de «\_{id}\_» {written} et ceci est la version {present}, donc le jeu ne sauvegarde pas"
      reason_mod_save_too_new:
        "la sauvegarde vient de «\_{id}\_» {written} et ceci est la version {present}, donc ce mod ne sauvegarde pas"
      reason_save_not_written: "la sauvegarde n’a pas pu être écrite\_: {reason}"
      reason_save_kept: "le mod «\_{id}\_» n’est pas chargé\_; sa part de la sauvegarde attend son retour"
      reason_save_damaged: la sauvegarde était abîmée, donc sa copie précédente est utilisée
      reason_save_lost: la sauvegarde était abîmée et n’a pas de copie valide, donc le jeu repart de zéro
      reason_damaged_file_kept: "{reason}\_; le fichier abîmé est conservé sous {file}"
      reason_other_copy: une autre copie de ce jeu est ouverte
      reason_on_a_copy:
        "après un retour en arrière ou une modification, plus rien n’est sauvegardé\_; F5 ramène à la sauvegarde"
      reason_cannot_write: "impossible d’écrire {file}\_: {detail}"
      reason_cannot_read: "lecture impossible\_: {detail}"
      reason_not_a_save: ce n’est pas une sauvegarde de Coinop, ou elle est abîmée
      reason_newer_coinop: elle vient d’une version plus récente de Coinop
      reason_other_game: "elle appartient à un autre jeu, «\_{id}\_»"
      reason_newer_game: "elle vient d’une version plus récente du jeu, {written}, et ceci est la version {present}"
      reason_running_without_saving: ce jeu tourne sans sauvegarder
      reason_cannot_start_from_it: "le jeu ne peut pas démarrer avec elle\_: {detail}"
      reason_not_a_replay: ce n’est pas un enregistrement de Coinop
      reason_not_a_run: ce n’est pas l’enregistrement d’une partie
      reason_damaged: "le fichier est abîmé\_: {detail}"
      reason_pack_missing: "il manque «\_{id}\_» {version}"
      reason_pack_changed: "les règles de «\_{id}\_» ont changé (version enregistrée {recorded}, chargée {loaded})"
      reason_changed_since_run: les mods ou les règles ont changé depuis la partie
      reason_changed_in_run: les mods ou les règles ont changé pendant la partie
      reason_edited_in_run: le jeu a été modifié pendant la partie
      reason_diverges: "elle diverge entre {from} s et {to} s"
      reason_cancelled: l’opération a été annulée
      reason_bad_address: "écrivez une adresse comme https://scores.example ou 127.0.0.1:7878"
      reason_server_slow: le serveur met trop de temps à répondre
      reason_server_unknown: le nom du serveur est introuvable
      reason_server_nonsense: la réponse du serveur est incompréhensible
      reason_server_away: le serveur est injoignable
      reason_server_away_because: "le serveur est injoignable ({detail})"
      reason_server_answers: "le serveur répond {status}"
      reason_modded_run: "la partie a été jouée avec le mod «\_{id}\_»"
      reason_edited_run: la partie a été rechargée, rembobinée ou ralentie
      reason_scores_waiting: "{number} scores attendent déjà d’être envoyés"
