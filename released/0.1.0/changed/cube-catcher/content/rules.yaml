rules:
  free_play:
    midline: 360 # pixels
    entry: 60
    margin: 110
    shortest_countdown: 2 # seconds
    longest_countdown: 6
    blast: 0 # pixels
    combo_time: 2.5 # seconds
    combo_step: 5 # catches
    top_multiplier: 1 # so a combo only plays a tune
    music: drift
  challenge:
    extends: free_play
    blast: 230
    top_multiplier: 5
    music: rush
    clock:
      seconds: 60
      warning: 5
      last_drop: 1.6
      interval: [0.85, 0.38]
      speed: [130, 290] # pixels a second
      prism_every: 13 # cubes
      stars: [50, 180, 400] # points

# Places are pixels, and times are seconds.
waves:
  single: {cubes: [0], to: 20}
  pair: {cubes: [-80, 80], stagger: 0.6, from: 4, to: 45}
  stairs: {cubes: [-150, 0, 150], stagger: 0.7, from: 10}
  column: {cubes: [0, 0, 0], stagger: 0.75, from: 18}
  zigzag: {cubes: [-110, 110, -110, 110], stagger: 0.9, from: 26}
  row: {cubes: [-125, 0, 125], stagger: 0.15, from: 32}
  sweep: {cubes: [-320, -160, 0, 160, 320], stagger: 0.75, from: 40}

actions:
  drop: {name: action_drop, order: 1, buttons: [mouse_left]}
  catch: {name: action_catch, order: 2, buttons: [mouse_right]}
  drop_or_catch: [touch]
  pause: {name: action_pause, order: 3, buttons: [escape, pad_start]}

starts:
  free_play: {scene: play}
  challenge: {scene: play, options: {mode: challenge}}

events:
  dropped:
    description: The player has dropped a cube. The data has the `time`, `x` and `y`.
  bomb_dropped:
    description: The countdown has dropped a bomb. The data has its `x`.
  caught:
    description: >-
      Something has been caught. The data has the `time`, its `def`, `x`, `y`, `scale` and `color`, whether it was a
      `bomb`, whether it was a cube caught too `early`, and the `points` that it scored.
  whiffed:
    description: The player has tried to catch where there was nothing. The data has the `time`, `x` and `y`.
  multiplier_raised:
    description: A combo has raised the multiplier. The data has the new `multiplier`.
  combo_ended:
    description: A combo is over. The data has its `length`, and the `multiplier` that it had reached.
  second_counted:
    description: One of the challenge's last seconds has begun. The data has how many are `left`.
