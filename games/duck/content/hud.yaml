# A mod's piece has the order 0 unless it says otherwise. That puts it after these, or before the power-ups, so they
# keep their places at the edges of the screen.
# Each names its script twice, so that it comes back if a mod that has replaced the `script` fails.
hud_widgets:
  hearts: {place: top_left, order: -300, row: own, script: hearts, fallback: hearts}
  wallet: {place: top_left, order: -200, row: own, script: wallet, fallback: wallet}
  coins: {place: top_left, order: -190, row: own, script: coins, fallback: coins}

  level: {place: top, order: -200, script: level, fallback: level}
  boss: {place: top, order: -100, script: boss, fallback: boss}

  distance: {place: top_right, order: -300, row: figures, script: distance, fallback: distance}
  timer: {place: top_right, order: -290, row: figures, script: clock, fallback: clock}
  score: {place: top_right, order: -200, row: figures, script: score, fallback: score}

  streaks: {place: free, order: -400, script: streaks, fallback: streaks}
  sting: {place: free, order: -300, script: sting, fallback: sting}
  banner: {place: free, order: -200, script: banner, fallback: banner}
  hint: {place: free, order: -100, script: hint, fallback: hint}

hud_controls:
  pause: {place: corner, order: -100, script: pause, fallback: pause}
  abilities: {place: bottom_left, order: -100, script: abilities, fallback: abilities}
  second_abilities: {place: bottom_right, order: 900, script: second_abilities, fallback: second_abilities}
  power_ups: {place: bottom_right, order: 1000, script: power_ups, fallback: power_ups}
