strings:
  action_up: Fly up
  action_down: Fly down
  action_left: Fly left
  action_right: Fly right
  action_shoot: Shoot
  action_quack: Quack
  action_dash: Dash
  action_speed: Use speed
  action_immunity: Use immunity
  action_pause: Pause
  action_quit: Quit game
  action_join: Join as player 2

  hud_level: "Level {level}"
  hud_practice: "Practice: {name}"
  hud_wallet: "Wallet: {coins}"
  hud_daily: "{name} · {date}"
  hud_distance: "{metres} m"
  hud_seconds: "{seconds}s"
  hud_count: "×{count}"
  hud_points: "+{points}"
  hud_boss_ahead: Look out!
  hud_cleared: Clear!
  hud_for_player: "Player {player}: {text}"
  hud_upgrade: "{name}: {text}"
  hud_how_to_play: "Fly with {up} {left} {down} {right}   ·   Hold {shoot} to shoot"
