# The French of players.yaml. In double quotes, `\_` is a no-break space.
translations:
  french_players:
    language: fr
    strings:
      rumble: Vibrations de la manette
      player_number: "Joueur {number}"
      controls_players_action: "Joueur {number}\_: {action}"
