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

  lock:
    extends: main
    lives: 1
    lock: {dots: 3, dots_per_level: 0.75, most_dots: 36}
    featured_weight: 3
    speed: 125 # degrees a second
    speed_step: 1.25
    levels_per_step: 1
    top_speed: 190
    nearest_dot: 70 # degrees, which is over a third of a second at the top speed
    end_delay: 0.6 # seconds
    # The ring is smaller, to leave room for the shackle. The window is still 14 degrees.
    ring_radius: 175 # pixels
    dot_radius: 35.9
    bar_width: 12.9

  daily:
    extends: main
    lives: 3
    perfect_bonus: 1
    count_lost_dots: true
    lineup: 3
    featured_weight: 2
    speed_step: 5 # degrees a second
    levels_per_step: 1
    nearest_dot: 70 # degrees

modes:
  main: {rules: main}
  lock: {name: lock, rules: lock, board: false}
  daily: {name: daily, rules: daily, daily: true}

starts:
  lock_50: {scene: play, options: {mode: lock, level: 50}}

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
  knocked:
    description: A tap has knocked the dot further on. The data has the `time`, `def`, `angle` and `error`, as for `hit`.
  grabbed:
    description: A press has begun to hold the dot. The data is that of `knocked`.
  avoided:
    description: The bar has gone by a dot that is to be avoided. The data has the `time`, and the dot's `def` and `angle`.
  missed:
    description: >-
      A tap off the dot has cost a life. The data has its `time`, the bar's `angle`, the dot's `def`, and the `reason`:
      "let_go" for a dot that was not held to its end, "not_that_one" for one to be avoided, and else "missed".
  passed:
    description: The bar has gone by the dot, which has cost a life. The data has the `time`, and the dot's `def` and `angle`.
  level_reached:
    description: The next level has begun. The data has the `time` and the `level`.
  lock_opened:
    description: The lock's last dot is done, and the game is won. The data has the `time` and the `level`.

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
    description: >-
      The score is about to change by `points`, for the `cause` "hit", "avoided" or, from `round.add_score`, "bonus".
    fields: {points: number, cause: string}
