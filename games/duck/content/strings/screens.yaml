strings:
  start_game: Start Game
  customize: Customize
  high_scores: High Scores
  settings: Settings
  stats: Stats
  achievements: Achievements
  home: Home
  quit_game: Quit Game
  play_again: Play Again
  back: Back
  since_launch: "Time since launch {time}"
  best_score: "Best {score}"

  difficulty: Difficulty
  nameless: Duck

  paused: Paused
  resume: Resume
  restart: Restart

  game_over: Game Over
  over_practice: Practice enters no high score
  over_rank: "New high score! No. {rank}"
  over_first: A new record!
  over_distance: Distance
  over_coins: Coins
  over_level: Level
  over_time: Time
  over_enemies: Enemies
  over_bosses: Bosses
  replay_level: Replay Level
  watch: Watch
  share_recording: Share Recording

  new_high_score: New High Score!
  cheer_first: "Top of the flock, {name}!"
  cheer: "Well flown, {name}!"

  by_kind: Enemies by kind
  share: Share
  card_title: The flight log of
  share_line: "{name} has flown {distance} in Duck. Enemies defeated: {enemies}. Coins earned: {coins}. Quack!"
  share_done: The picture is saved, and this line is on your clipboard.
  post_on: "Post on {site}"
