rules:
  main:
    lives: 10
    points: 1
    hits_per_level: 5
    start_angle: 0 # degrees clockwise from the top
    speed: 120 # degrees a second
    speed_step: 25
    levels_per_step: 2
    nearest_dot: 50 # degrees ahead of the bar
    farthest_dot: 170
    grace: 0.15 # seconds
    perfect: 0.025
    # A tap is a hit whenever these shapes overlap, which is 14 degrees either side of the dot.
    ring_radius: 200 # pixels
    dot_radius: 41
    bar_width: 14.8

actions:
  tap: {name: action_tap, order: 1, buttons: [space, mouse_left, touch, pad_south]}
  pause: {name: action_pause, order: 2, buttons: [escape, pad_start, pad_east]}

events:
  started:
    description: A free tap has set the bar moving, at the start or after a pause.
  hit:
    description: >-
      A tap has scored. The data has its `time`, the dot's `angle`, the `level` that it was on, the `error` in
      seconds (negative when early), and whether it was `perfect`.
  missed:
    description: A tap off the dot has cost a life. The data has its `time` and the bar's `angle`.
  passed:
    description: The bar has gone by the dot, which has cost a life. The data has the `time` and the dot's `angle`.
  level_reached:
    description: The next level has begun. The data has the `time` and the `level`.
