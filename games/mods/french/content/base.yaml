# The screens that every game shares. Words that are the same in French have no patch.
# Keep each `{placeholder}` as it is. In double quotes, `\_` is the no-break space that French puts before ! ? : and %.
patches:
  - {target: "strings/base:controls_keys", set: {text: Clavier et souris}}
  - {target: "strings/base:controls_pad", set: {text: Manette}}
  - {target: "strings/base:controls_reset", set: {text: Réinitialiser}}
  - {target: "strings/base:controls_were_reset", set: {text: Les commandes d’origine sont rétablies.}}
  - {target: "strings/base:controls_swapped", set: {text: "Échangé avec {action}."}}
  - {target: "strings/base:controls_hint", set: {text: Choisissez une touche pour la changer.}}
  - {target: "strings/base:press_keys", set: {text: "Appuyez sur une touche, ou cliquez"}}
  - {target: "strings/base:press_pad", set: {text: Appuyez sur un bouton de la manette}}
  - {target: "strings/base:press_wait", set: {text: "Pour annuler\_: Échap, ou attendez {seconds} s."}}
  - {target: "strings/base:cancel", set: {text: Annuler}}
  - {target: "strings/base:back", set: {text: Retour}}
  - {target: "strings/base:settings", set: {text: Réglages}}
  - {target: "strings/base:music", set: {text: Musique}}
  - {target: "strings/base:effects", set: {text: Effets sonores}}
  - {target: "strings/base:shake", set: {text: Secousses de l’écran}}
  - {target: "strings/base:fullscreen", set: {text: Plein écran}}
  - {target: "strings/base:player_name", set: {text: Nom}}
  - {target: "strings/base:percent", set: {text: "{value}\_%"}}
  - {target: "strings/base:page_general", set: {text: Général}}
  - {target: "strings/base:page_controls", set: {text: Commandes}}
  - {target: "strings/base:page_backup", set: {text: Sauvegarde}}
  - {target: "strings/base:page_online", set: {text: En ligne}}
  - {target: "strings/base:server_none", set: {text: Aucun serveur n’est défini. Les scores restent sur cette machine.}}
  - {target: "strings/base:server_set", set: {text: "Serveur de classement\_: {address}"}}
  - {target: "strings/base:server_change", set: {text: Modifier…}}
  - {target: "strings/base:export", set: {text: Exporter}}
  - target: strings/base:export_hint
    set: {text: "Écrit vos réglages et votre progression dans un fichier, à garder ou à emporter."}
  - {target: "strings/base:import", set: {text: Importer}}
  - target: strings/base:import_hint
    set: {text: "Les remplace par un tel fichier, après l’avoir vérifié et fait une copie de secours."}
  - {target: "strings/base:leaderboard", set: {text: Classement}}
  - {target: "strings/base:board_empty", set: {text: Pas encore de score}}
  - {target: "strings/base:board_empty_hint", set: {text: La première place est à prendre.}}
  - {target: "strings/base:board_unavailable", set: {text: Le classement est désactivé}}
  - {target: "strings/base:board_local", set: {text: Cette machine}}
  - {target: "strings/base:board_online", set: {text: En ligne}}
  - {target: "strings/base:board_connecting", set: {text: Connexion au serveur…}}
  - {target: "strings/base:board_offline", set: {text: "Motif\_: {reason}."}}
  - {target: "strings/base:board_modded", set: {text: Avec mods}}
  - {target: "strings/base:score_entered", set: {text: Inscrit au classement en ligne}}
  - {target: "strings/base:score_refused", set: {text: Votre score n’est pas classé en ligne}}
  - {target: "strings/base:new_best", set: {text: "Nouveau record\_!"}}
  - {target: "strings/base:made_board", set: {text: "Vous êtes dans le top 10\_!"}}
  - {target: "strings/base:rank_on_board", set: {text: "Nº {rank} au classement"}}
  - {target: "strings/base:name_placeholder", set: {text: Votre nom}}
  - {target: "strings/base:name_hint", set: {text: "Gardez ce nom, ou tapez-en un autre."}}
  - {target: "strings/base:save_name", set: {text: Valider}}
  - {target: "strings/base:skip", set: {text: Passer}}
  - {target: "strings/base:thousands", set: {text: "\u00a0"}}
  - {target: "strings/base:store", set: {text: Boutique}}
  - {target: "strings/base:store_empty", set: {text: Rien n’est à vendre.}}
  - {target: "strings/base:store_hint", set: {text: Pointez pour essayer}}
  - {target: "strings/base:item_owned", set: {text: Acquis}}
  - {target: "strings/base:item_worn", set: {text: Porté}}
  - {target: "strings/base:item_free", set: {text: Gratuit}}
  - target: strings/base:about_buy
    set: {text: "Achetez-le pour {coins} pièces.", one: Achetez-le pour 1 pièce., zero: Il suffit de le demander.}
  - {target: "strings/base:about_missing", set: {text: "Il vous manque {coins} pièces.", one: Il vous manque 1 pièce.}}
  - {target: "strings/base:about_locked", set: {text: "Débloqué par le succès {achievement}. {description}"}}
  - {target: "strings/base:about_owned", set: {text: Il est à vous.}}
  - {target: "strings/base:about_worn", set: {text: Vous le portez.}}
  - {target: "strings/base:about_removable", set: {text: Vous le portez. Choisissez-le encore pour l’ôter.}}
  - {target: "strings/base:items_away_title", set: {text: Il manque un mod}}
  - target: strings/base:items_away
    set: {text: "{count} de vos articles attendent son retour.", one: Un de vos articles attend son retour.}
  - {target: "strings/base:achievements", set: {text: "Succès\_: {earned} sur {all}"}}
  - {target: "strings/base:achievement_unlocked", set: {text: "Succès débloqué\_!"}}
  - {target: "strings/base:achievement_done", set: {text: "Réussi\_!"}}
  - {target: "strings/base:achievement_reward", set: {text: "Débloque {items}"}}

  - {target: "strings/base:board_waiting", optional: true, set: {text: En attente d’envoi}}
  - {target: "strings/base:board_unsent", optional: true, set: {text: Seulement sur cette machine}}
  - {target: "strings/base:score_waiting", optional: true, set: {text: Votre score sera envoyé plus tard}}
  - {target: "strings/base:nameless", optional: true, set: {text: Joueur}}
