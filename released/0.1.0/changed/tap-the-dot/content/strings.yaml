strings:
  tagline: One ring. One dot. One button.
  aim: Tap as the bar crosses the dot
  play: Play
  resume: Resume
  restart: Restart
  leaderboard: Leaderboard
  settings: Settings
  main_menu: Main Menu
  quit: Quit
  flashes: Flashes
  best: BEST
  paused_game: "Paused on level {level} with a score of {score}"

  score: SCORE
  level: "Level {level}"
  lives: {text: "{count} lives", one: 1 life}
  streak: "{count} in a row"
  speed: "{speed}°/s"
  tap_to_start: Tap to start
  tap_to_continue: Tap to continue
  how_to_play: Click or press Space as the bar crosses the dot
  early_by: "{ms} ms early"
  late_by: "{ms} ms late"
  dead_on: 0 ms off
  missed: Too soon
  passed: Too slow
  faster: FASTER

  game_over: Game Over
  lost: You lost your last life.
  play_again: Play Again
  watch: Watch
  share: Share
  best_is: "The best is {score}"
  ranked: "No. {rank} on the leaderboard"
  level_reached: Level
  best_streak: Best streak
  perfect_hits: Perfect
  timing: Your timing
  average: "On average {reading}"
  no_hits: No hits to plot. Tap as the bar crosses the dot.
  early: EARLY
  late: LATE
  ms: "{ms} ms"

  action_tap: Tap
  action_pause: Pause
