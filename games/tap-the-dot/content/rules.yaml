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

modes:
  main: {rules: main}

dots:
  plain: {weight: 100}

actions:
  tap: {name: action_tap, order: 1, buttons: [space, mouse_left, touch, pad_south]}
  pause: {name: action_pause, order: 2, buttons: [escape, pad_start, pad_east]}

events:
  started:
    description: A free tap has set the bar moving, at the start or after a pause.
  hit:
    description: >-
      A tap has scored. The data has its `time`, the dot's `def` and `angle`, the `level` that it was on, the `error`
      in seconds (negative when early), whether it was `perfect`, and the `points` that it scored.
  missed:
    description: A tap off the dot has cost a life. The data has its `time`, the bar's `angle` and the dot's `def`.
  passed:
    description: The bar has gone by the dot, which has cost a life. The data has the `time`, and the dot's `def` and `angle`.
  level_reached:
    description: The next level has begun. The data has the `time` and the `level`.

hooks:
  next_dot:
    description: >-
      Dot `number` is about to be placed. Change its `def`, its `distance` from the bar in degrees, or whether the bar
      goes `clockwise` to it. Cancelling only drops the changes, as there must be a dot.
    fields: {number: number, def: "string?", distance: number, clockwise: boolean}
  hit:
    description: >-
      A tap is on the dot, with the data of the event `hit`. Change its `points` or whether it is `perfect`. If it is
      cancelled, the tap does nothing.
    fields: {time: number, def: "string?", angle: number, level: number, error: number, perfect: boolean, points: number}
  miss:
    description: >-
      A life is about to be lost, with the `cause` "missed" or "passed". Change how many `lives`. If it is cancelled,
      the streak goes on too.
    fields: {time: number, def: "string?", angle: number, cause: string, lives: number}
  score:
    description: The score is about to change by `points`, for the `cause` "hit" or, from `round.add_score`, "bonus".
    fields: {points: number, cause: string}
