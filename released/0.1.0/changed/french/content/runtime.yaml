# The replay player, the dialogs and the Mods screen. A `{reason}` comes from the engine, in English.
patches:
  - {target: "strings/base:runtime_cancel", set: {text: Annuler}}
  - {target: "strings/base:runtime_file", set: {text: Fichier}}
  - {target: "strings/base:runtime_folder", set: {text: Dossier}}
  - {target: "strings/base:runtime_because", set: {text: "Motif\_: {reason}."}}
  - target: strings/base:runtime_no_home
    set: {text: "Rien n’a été écrit ni lu, faute de dossier pour vos données. Indiquez-en un avec --home."}
  - {target: "strings/base:runtime_play", set: {text: Lecture}}
  - {target: "strings/base:runtime_back", set: {text: Retour}}
  - target: strings/base:runtime_key_hints
    set: {text: Espace pause   ·   ← → position   ·   ↑ ↓ vitesse   ·   Échap retour}
  - {target: "strings/base:runtime_pad_hints", set: {text: A pause   ·   ← → position   ·   ↑ ↓ vitesse   ·   B retour}}
  - target: strings/base:runtime_replay_differs
    set: {text: "La partie peut différer de l’enregistrement\_: {reason}."}
  - {target: "strings/base:runtime_replay_failed", set: {text: "La partie diffère de l’enregistrement\_: {reason}."}}
  - {target: "strings/base:runtime_not_watched", set: {text: Impossible de montrer la partie}}
  - {target: "strings/base:runtime_sharing", set: {text: Enregistrement de la partie}}
  - {target: "strings/base:runtime_shared", set: {text: Votre partie est enregistrée}}
  - {target: "strings/base:runtime_not_shared", set: {text: Votre partie n’a pas été enregistrée}}
  - {target: "strings/base:runtime_replay", set: {text: Partie}}
  - {target: "strings/base:runtime_video", set: {text: Vidéo}}
  - {target: "strings/base:runtime_making_gif", set: {text: Création du GIF…}}
  - {target: "strings/base:runtime_making_video", set: {text: Création de la vidéo…}}
  - {target: "strings/base:runtime_share_cancelled", set: {text: Le reste a été annulé.}}
  - {target: "strings/base:runtime_no_gif", set: {text: "Pas de GIF\_: {reason}."}}
  - {target: "strings/base:runtime_no_video", set: {text: "Pas de vidéo\_: {reason}."}}
  - {target: "strings/base:runtime_no_ffmpeg", set: {text: Installez ffmpeg pour obtenir aussi une vidéo avec le son.}}
  - {target: "strings/base:runtime_copied", set: {text: Copié dans le presse-papiers}}
  - {target: "strings/base:runtime_not_copied", set: {text: "Rien n’a été copié\_: {reason}."}}
  - {target: "strings/base:runtime_picture_saved", set: {text: "Image enregistrée sous {file}"}}
  - {target: "strings/base:runtime_no_picture", set: {text: "L’image n’a pas été enregistrée\_: {reason}."}}
  - {target: "strings/base:runtime_link", set: {text: "Ouvrir ce lien\_?"}}
  - target: strings/base:runtime_link_advice
    set: {text: "Le jeu veut ouvrir une page dans votre navigateur, à l’adresse"}
  - {target: "strings/base:runtime_open", set: {text: Ouvrir}}
  - {target: "strings/base:runtime_not_opened", set: {text: "Le lien n’a pas été ouvert\_: {reason}."}}
  - {target: "strings/base:runtime_choosing", set: {text: Choisissez un fichier dans la fenêtre qui s’est ouverte.}}
  - {target: "strings/base:runtime_exporting", set: {text: Exporter la sauvegarde}}
  - {target: "strings/base:runtime_exported", set: {text: La sauvegarde est exportée}}
  - {target: "strings/base:runtime_not_exported", set: {text: L’export a échoué}}
  - target: strings/base:runtime_export_advice
    set: {text: Ce fichier contient tous vos réglages et votre progression.}
  - {target: "strings/base:runtime_importing", set: {text: Importer une sauvegarde}}
  - {target: "strings/base:runtime_import", set: {text: Importer}}
  - target: strings/base:runtime_offer
    set: {text: "Vos réglages et votre progression seront remplacés, après une copie de secours. Le jeu redémarrera."}
  - target: strings/base:runtime_pick_save
    set: {text: "Choisissez celle qui remplacera la vôtre, dont une copie sera gardée."}
  - target: strings/base:runtime_no_saves
    set: {text: "Rien à importer. Placez une sauvegarde exportée dans ce dossier, ou déposez-la sur la fenêtre."}
  - {target: "strings/base:runtime_imported", set: {text: La sauvegarde est importée}}
  - {target: "strings/base:runtime_restarted", set: {text: Le jeu a redémarré avec elle.}}
  - {target: "strings/base:runtime_backup", set: {text: Copie de la sauvegarde remplacée}}
  - {target: "strings/base:runtime_not_imported", set: {text: L’import a échoué}}
  - {target: "strings/base:runtime_unchanged", set: {text: Rien n’a changé.}}
  - {target: "strings/base:runtime_no_mods", set: {text: Ce jeu n’a pas encore de mods.}}
  - {target: "strings/base:runtime_example", set: {text: Exemple}}
  - {target: "strings/base:runtime_more_problems", set: {text: "Autres problèmes\_: {count}"}}
  - {target: "strings/base:runtime_drop_hint", set: {text: Déposez ici le zip d’un mod ou d’un jeu pour l’installer.}}
  - {target: "strings/base:runtime_add_mod", set: {text: Ajouter un zip…}}
  - target: strings/base:runtime_put_in_folder
    set: {text: "Déposez le zip sur cette fenêtre, ou placez-le dans {name}"}
  - {target: "strings/base:runtime_installing", set: {text: "Installation de {name}…"}}
  - {target: "strings/base:runtime_installed", set: {text: "{name} est installé."}}
  - {target: "strings/base:runtime_updated", set: {text: "{name} est mis à jour."}}
  - {target: "strings/base:runtime_not_installed", set: {text: "Installation impossible\_: {reason}."}}
  - {target: "strings/base:runtime_not_changed", set: {text: "Rien n’a changé\_: {reason}."}}
  - {target: "strings/base:runtime_remove", set: {text: Supprimer}}
  - {target: "strings/base:runtime_removing", set: {text: "Le supprimer\_?"}}
  - target: strings/base:runtime_remove_advice
    set: {text: "{name} sera supprimé. Ses données sont conservées, et vous les retrouverez en le réinstallant."}
  - {target: "strings/base:runtime_removed", set: {text: "{name} est supprimé."}}
  - {target: "strings/base:runtime_done", set: {text: Terminé}}
  - {target: "strings/base:runtime_server", set: {text: Serveur de classement}}
  - target: strings/base:runtime_server_advice
    set: {text: "Chaque jeu envoie à cette adresse votre nom, vos meilleurs scores et leurs enregistrements."}
  - {target: "strings/base:runtime_server_note", set: {text: Laissez vide pour garder les scores sur cette machine.}}
  - {target: "strings/base:runtime_use_server", set: {text: Valider}}
  - {target: "strings/base:runtime_fetching", set: {text: Téléchargement de la partie…}}
