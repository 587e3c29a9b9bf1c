strings:
  pick: PICK A GAME
  no_games: No games are installed.
  settings: Settings
  quit: Quit
