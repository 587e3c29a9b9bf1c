# The French of mods.yaml. In double quotes, `\_` is a no-break space.
translations:
  french_mods:
    language: fr
    strings:
      runtime_browse: Parcourir
      runtime_search: Rechercher
      runtime_everything: Tout
      runtime_updates: Mises à jour
      runtime_no_index:
        Un index est une collection de mods que quelqu’un a mise sur le web. Ajoutez-en un pour voir ce qu’il propose.
      runtime_add_an_index: Ajouter un index
      runtime_reading_indexes: Lecture de vos index…
      runtime_index_failed: "Impossible de lire {index}\_: {reason}."
      runtime_retry: Réessayer
      runtime_nothing_found: Aucun résultat.
      runtime_no_updates: Tout est à jour.
      runtime_previous_page: Précédente
      runtime_next_page: Suivante
      runtime_a_game: Jeu
      runtime_install: Installer
      runtime_is_installed: Installé
      runtime_update: Mettre à jour
      runtime_update_all: Tout mettre à jour
      runtime_go_back: Y revenir
      runtime_pin: Épingler
      runtime_unpin: Libérer
      runtime_pinned: Épinglé
      runtime_undo: Défaire
      runtime_homepage: Site web
      runtime_version_installed: "{version} (installée)"
      runtime_fact_changes: Nouveautés
      runtime_fact_requires: Nécessite
      runtime_fact_conflicts: Incompatible avec
      runtime_fact_clashes: Règle les mêmes choses que
      runtime_fact_tags: Mots-clés
      runtime_fact_license: Licence
      runtime_fact_homepage: Site web
      runtime_fact_size: Taille
      runtime_fact_source: Origine
      runtime_kilobytes: "{count}\_ko"
      runtime_megabytes: "{count}\_Mo"
      runtime_indexes: Index
      runtime_indexes_title: Vos index
      runtime_indexes_advice: Coinop ne cherche des mods qu’à ces adresses, de la première à la dernière.
      runtime_index_example: "https://mods.example"
      runtime_add_index: Ajouter
      runtime_lists: Listes
      runtime_lists_title: Listes de mods
      runtime_lists_advice:
        Une liste dit exactement quels mods sont activés. Gardez-en plusieurs pour passer de l’une à l’autre, ou envoyez-en une.
      runtime_list_empty: Aucun mod
      runtime_save_list: Enregistrer
      runtime_open_list: Ouvrir…
      runtime_list_saved: "Enregistrée dans {file}"
      runtime_put_list_in_folder: "Déposez la liste sur cette fenêtre, ou mettez-la dans {folder}"
      runtime_using_list: "Utiliser cette liste\_?"
      runtime_use_list: Utiliser
      runtime_list_names_index: "Cette liste prend des mods dans {index}, qui n’est pas un de vos index."
      runtime_list_index_note:
        Rien n’est installé avant que vous ayez vu le plan. Si vous l’acceptez, l’index est ajouté aux vôtres.
      runtime_look_there: Y chercher
      runtime_list_in_use: La liste est en place.
      runtime_watch_replay: "Regarder cette partie\_?"
      runtime_watch: Regarder
      runtime_replay_of: "{file} est une partie de {game}."
      runtime_replay_with_mods: "{file} est une partie de {game}, avec {mods}."
      runtime_replay_changes_nothing: Rien n’est installé, et vos mods et votre sauvegarde restent tels quels.
      runtime_changing: "Faire ce changement\_?"
      runtime_go_ahead: Continuer
      runtime_undoing: "Défaire le dernier changement\_?"
      runtime_thinking: Recherche de ce qu’il faut…
      runtime_to_download: "{size} à télécharger"
      runtime_downloaded: "{done} sur {size}"
      runtime_checking: Vérification…
      runtime_applying: Changement en cours…
      runtime_cannot: C’est impossible
      runtime_nothing_to_change: Il n’y a rien à changer
      runtime_downgraded: "{name} est revenu à la version {version}."
      runtime_all_updated: Vos mods sont à jour.
      runtime_undone: Le dernier changement est défait.
      runtime_plan_install: "Installer {name} {version}"
      runtime_plan_install_from: "Installer {name} {version}, depuis {index}"
      runtime_plan_update: "Faire passer {name} de {from} à {version}"
      runtime_plan_downgrade: "Ramener {name} de {from} à l’ancienne version {version}"
      runtime_plan_replace: "Remplacer {name} {from} par une autre copie de {version}"
      runtime_plan_remove: "Supprimer {name} {from}"
      runtime_plan_switch_on: "Activer {name}"
      runtime_plan_switch_off: "Désactiver {name}"
      runtime_plan_fetch: "Télécharger {pack} {version}, depuis {index}"
      runtime_plan_changes: "Nouveautés de {name}\_: {changes}"
      runtime_plan_older_save:
        "Si la version plus récente de {name} a converti sa sauvegarde, la copie d’avant vous sera proposée."
      runtime_plan_folder_kept: "Votre dossier de {name} n’est pas effacé. Il va dans `removed`, à côté de vos mods."
      runtime_plan_held_back: "{pack} {version} est sorti, mais n’est pas retenu\_:"
      runtime_plan_clash: "{pack} et {other} règlent tous deux {fields}\_; un seul l’emportera."
      runtime_plan_failing:
        "{pack} {version} a échoué à sa vérification ou à ses tests lors de la dernière mise à jour de l’index."
      runtime_plan_other_shipped: "La liste contient {pack} {version}, et ce Coinop est livré avec {here}."
      runtime_plan_list_kept: Votre liste actuelle est gardée parmi vos listes, et vos autres mods restent installés.
      runtime_plan_more: "…et {count} de plus"
      runtime_breaks_missing: "{name} ne fonctionnerait pas\_: il lui faut {other}, qui ne serait pas installé."
      runtime_breaks_version: "{name} ne fonctionnerait pas\_: il lui faut {other}, et vous auriez {version}."
      runtime_breaks_chain: "{name} ne fonctionnerait pas\_: il lui faut {other}, qui ne fonctionnerait pas non plus."
      runtime_breaks_conflict: "{name} ne fonctionnerait pas\_: il est incompatible avec {other}."
      runtime_breaks_loading: "{name} ne fonctionnerait pas\_: {reason}."
      runtime_why_no_index: "Vous n’avez aucun index où chercher {pack}."
      runtime_why_unknown: "Aucun de vos index ne propose {pack}."
      runtime_why_misspelt: "Aucun de vos index ne propose {pack}. Vouliez-vous dire {other}\_?"
      runtime_why_available: "De {pack}, il n’existe que {versions}."
      runtime_why_installed: "Vous avez installé {pack}."
      runtime_why_requires: "{pack} nécessite {other}."
      runtime_why_works_with: "{pack} ne fonctionne qu’avec {other}."
      runtime_why_conflicts: "{pack} est incompatible avec {other}."
      runtime_why_cycle: "Ces mods dépendent les uns des autres, donc aucun ne peut être chargé le premier\_: {packs}."
      runtime_why_too_hard:
        Ces versions se combinent de trop de façons. Demandez une version précise, ou épinglez des mods.
      runtime_why_pinned: "{pack} est épinglé à la version {version}."
      runtime_why_shipped: "Ce Coinop est livré avec {pack} {version}."
      runtime_why_playing: "Vous jouez à {pack} {version}."
      runtime_why_from_file: "{pack} {version} a été installé depuis un fichier, donc aucun index ne le change."
      runtime_why_bound:
        "{pack} vient de {index}, qui ne le propose pas en ce moment. Aucun autre index ne peut le changer."
      runtime_why_newer_coinop: "{pack} {version} nécessite un Coinop plus récent."
      runtime_why_nothing_to_undo: Il n’y a aucun changement à défaire.
      runtime_why_not_kept: "La version précédente de {pack} n’est plus dans votre dossier `versions`."
      runtime_why_not_shipped: "{pack} {version} était livré avec un autre Coinop, mais pas avec celui-ci."
      runtime_why_other_file: "Le {pack} {version} de vos index n’est pas celui qu’il faut."
      runtime_why_not_in_bound:
        "Votre {pack} vient de {index}, qui n’a pas cette version {version}. Aucun autre index ne peut le changer."
      runtime_why_other_index: "{pack} {version} vient de {index}, qui n’est pas un de vos index."
      runtime_why_nowhere: "{pack} {version} n’est dans aucun de vos index. Demandez son zip."
