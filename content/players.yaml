settings:
  # The settings screen shows it only where there are `rumbles`.
  rumble: {name: rumble, default: true, order: 45, hidden: true}

strings:
  rumble: Pad rumble
  player_number: "Player {number}"
  controls_players_action: "Player {number}: {action}"
