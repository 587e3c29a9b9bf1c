strings:
  back: Back

  settings: Settings
  volume: Volume
  music: Music
  effects: Sound effects
  shake: Screen shake
  fullscreen: Fullscreen
  player_name: Name
  percent: "{value}%"
  page_general: General
  page_controls: Controls
  page_backup: Backup
  page_online: Online
  server_advice: A leaderboard server shows your best scores beside those of other players.
  server_none: No leaderboard server is set. Scores stay on this machine.
  server_set: "Leaderboard server: {address}"
  server_change: Change…
  mods: Mods
  export: Export
  export_hint: Writes your settings and progress to one file, to keep or to take to another machine.
  import: Import
  import_hint: Replaces them with such a file. It is checked first, and what it replaces is backed up.

  leaderboard: Leaderboard
  board_empty: No scores yet
  board_empty_hint: First place is there for the taking.
  board_unavailable: The leaderboard is disabled
  board_local: This machine
  board_online: Online
  board_connecting: Reaching the server…
  board_offline: "Reason: {reason}."
  board_modded: Modded
  board_waiting: Waiting to be sent
  board_unsent: Only on this machine
  score_waiting: Your score will be sent later
  score_entered: On the online leaderboard
  score_refused: Your score is not on the online board

  new_best: New high score!
  made_board: You made the top ten!
  rank_on_board: "No. {rank} on the leaderboard"
  name_placeholder: Your name
  nameless: Player
  name_hint: Keep this name, or type another.
  save_name: Save
  skip: Skip
