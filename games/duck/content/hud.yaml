# A mod's piece has the order 0 unless it says otherwise. That puts it after these, or before the power-ups, so they
# keep their places at the edges of the screen.
hud_widgets:
  hearts: {place: top_left, order: -300, script: hearts}
  coins: {place: top_left, order: -200, row: coins, script: coins}
  wallet: {place: top_left, order: -190, row: coins, script: wallet}

  level: {place: top, order: -200, script: level}
  boss: {place: top, order: -100, script: boss}

  score: {place: top_right, order: -300, script: score}
  distance: {place: top_right, order: -200, row: figures, script: distance}
  timer: {place: top_right, order: -190, row: figures, script: clock}
  pause: {place: corner, order: -100, script: pause}

  abilities: {place: bottom_left, order: -100, script: abilities}
  power_ups: {place: bottom_right, order: 1000, script: power_ups}

  streaks: {place: overlay, order: -400, script: streaks}
  sting: {place: overlay, order: -300, script: sting}
  banner: {place: overlay, order: -200, script: banner}
  hint: {place: overlay, order: -100, script: hint}
