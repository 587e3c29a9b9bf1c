strings:
  title: Barrow Night
  tagline: Survive for five minutes, and then face the king.
  how_to_move: Move with WASD, the arrows or a stick. Your weapons fire by themselves.
  how_to_join: "Player 2: press {key}, or use a second pad"
  joined: Player 2 is in!
  best: "Most defeated: {count}"
  play: Play
  settings: Settings
  quit: Quit

  level: "Level {level}"
  player: "Player {number}"
  will_return: Back at the next level
  how_to_take: "Choose with left and right, and take with {key}"
  taken: Ready!
  new: New!
  change: "{from} > {to}"
  percent: "+{value}%"
  damage: Damage
  count: Count
  pierce: Pierces
  radius: Reach
  cooldown: Reload
  bonus: Bonus

  paused: Paused
  resume: Resume
  drop_out: Player 2 leaves
  main_menu: Main menu
  won: Dawn breaks!
  lost: The night wins
  time: Time
  reached: Level
  defeated: Defeated
  again: Play again

  up: Up
  down: Down
  left: Left
  right: Right
  take: Take a card
  pause: Pause
