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

  change_mode: Change Mode
  let_go: Let go too soon
  not_that_one: Not that one!
  keep_holding: Keep holding

  lock: Locksmith
  to_go: TO GO
  how_to_open: "Clear {count} dots to open the lock. One miss jams it"
  paused_lock: "Paused on level {level}, with {left} to go"
  opened: Open!
  jammed: Jammed
  next_level: Next Level
  try_again: Try Again
  perfect_share: "Perfect: {perfect} of {taps}"
  closest_try: "Try {tries}. Closest: {left} to go"
  closest_yet: "Try {tries}. Your closest yet!"
  first_try: Try 1
  next_kind: "A new dot on level {level}"
  kind_is_next: A new dot is next!
  all_kinds: You have met every dot
  new_kind: NEW DOT
  featured_kind: FEATURED

  daily: Daily Run
  how_to_score: The same dots for everyone today. A perfect hit scores extra
  dated: "{name}, {date}"
  days_in_a_row: {text: "{count} days", one: 1 day}
  day_streak: "{title} · {count} days in a row"
  todays_board: Today
  main_board: All Time

  nut: Nut
  nut_hint: "Tap it, then again where it lands"
  mine: Mine
  mine_hint: Do not tap. Let the bar go by
  gem: Gem
  gem_hint: "It is small, so aim for its middle"
  slider: Slider
  slider_hint: "Press and hold, then let go on its ring"
  dart: Dart
  dart_hint: It flies at the bar. Tap as they meet
  ghost: Ghost
  ghost_hint: It fades away. Tap between its marks
  battery: Battery
  battery_hint: The bar speeds up on its way there

  action_tap: Tap
  action_pause: Pause
