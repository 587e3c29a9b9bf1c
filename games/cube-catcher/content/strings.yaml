strings:
  action_drop: Drop a cube
  action_catch: Catch
  action_pause: Pause
  title: CATCHER
  play: Play
  challenge: Challenge
  daily: Daily Run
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

  free_play_summary: Free play, with no clock
  daily_summary: "{date}, same for all"
  dated: "{name}, {date}"
  challenge_summary: 60 seconds, three stars
  how_to_sweep: Hold the button and sweep through cubes
  how_to_avoid: Never touch a saw
  how_to_dodge: Saws now come from the sides too
  stage_chains: Chains!
  stage_saws: Saws!
  stage_crossfire: Crossfire!
  stage_finale: Finale!
  chain_of: "Chain of {count}! {points}"
  ouch: Ouch!

  guide: How to Play
  cube: Cube
  cube_hint: Click it below the line. Five in a row raise the multiplier
  chain: Chain
  chain_hint: Hold and sweep. Each cube is worth more than the last
  bomb: Bomb
  bomb_hint: Safe to click. Its blast catches nearby cubes
  saw: Saw
  saw_hint: Never touch it! It costs points and the combo, and stuns you
  prism: Prism
  prism_hint: Worth five cubes
  lock: Lock
  lock_hint: Three clicks, worth eight
  gift: Gift
  gift_hint: Four more cubes inside
  ice: Ice
  ice_hint: Slows the cubes below the line
  lightning: Lightning
  lightning_hint: Catches all cubes below the line

  back: Back
  old_board: Old Rules
  old_board_note: From before chains and saws. These scores earn no stars.
  no_best: No score yet
  new_best: New best!
  next_star: "{points} more for the next star"
  best_chain: Best chain
  threats_touched: Saws hit
  achievements: Achievements
  guide_title: How to Play the Challenge
