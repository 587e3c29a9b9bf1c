strings:
  pick: PICK A GAME
  no_games: No games are installed.
  play: Play
  settings: Settings
  quit: Quit
