strings:
  action_drop: Drop a cube
  action_catch: Catch
  action_pause: Pause
  title: CATCHER
  play: Play
  challenge: Challenge
  leaderboard: Leaderboard
  settings: Settings
  quit: Quit
  paused: Paused
  resume: Resume
  restart: Restart
  main_menu: Main Menu
  play_again: Play Again
  watch: Watch
  share: Share Recording

  paint: Colour
  bomb_size: Bomb size
  change_background: Change Background
  bombs: Bombs
  teal: Teal
  red: Red
  yellow: Yellow
  green: Green
  blue: Blue
  violet: Violet

  score: SCORE
  next_bomb: NEXT BOMB
  bombs_off: BOMBS OFF
  time: TIME
  midline: SCORE BELOW THE LINE
  pointer_x: "X: {value}"
  pointer_y: "Y: {value}"
  times: "×{value}"
  points: "+{value}"
  combo: IN A ROW
  too_high: Too high!
  how_to_drop: Left click to drop a cube
  how_to_catch: Right click to catch it below the line
  how_to_combo: Click cubes below the line to build a combo
  go: Go!
  multiplier: "Combo ×{value}"

  times_up: Time's up!
  cubes_caught: Cubes
  bombs_caught: Bombs
  best_combo: Best combo
  accuracy: Accuracy
  out_of: "{part}/{whole}"
  percent: "{value}%"
  ranked: "No. {rank} on the leaderboard"
  best_is: "Best: {score}"
