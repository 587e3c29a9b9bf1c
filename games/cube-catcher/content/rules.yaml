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
    chain: {seconds: 0.4, bonus: 1, top_bonus: 4} # points, before the multiplier
    clock:
      seconds: 60
      warning: 5
      last_drop: 1.6
      threat_warning: 1
      interval: [0.48, 0.25]
      speed: [110, 250] # pixels a second
      prism_every: 11 # cubes
      stars: [30, 400, 2000] # points
      stages:
        - {from: 0, name: go, hint: how_to_combo, pace: 0.65}
        - {from: 8, name: stage_chains, hint: how_to_sweep}
        - {from: 19, name: stage_saws, hint: how_to_avoid}
        - {from: 34, name: stage_crossfire, hint: how_to_dodge}
        - {from: 48, name: stage_finale, pace: 1.6}

modes:
  free_play: {rules: free_play, summary: free_play_summary, board: false}
  # The board `challenge` holds the scores of version 1.0, which had no chains or threats.
  challenge: {rules: challenge, name: challenge, summary: challenge_summary, board_version: 2}
  daily: {rules: challenge, name: daily, daily: true}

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
      `bomb`, whether it was a cube caught too `early`, the `points` that it scored, and its place in its `chain`.
  whiffed:
    description: The player has tried to catch where there was nothing. The data has the `time`, `x` and `y`.
  swept:
    description: The pointer has moved in a sweep. The data has the `time`, `from_x`, `from_y`, `x` and `y`.
  chain_ended:
    description: >-
      A press that caught something is over. The data has the `time`, the chain's `length` and `points`, and the `x` and
      `y` of its last catch.
  threat_announced:
    description: A threat's path has begun to show. The data has the kind of `threat`, and the `x` and `y` where it will start.
  hurt:
    description: The player has touched a threat. The data has the `time`, `x`, `y` and the `points`, which are 0 or less.
  lock_hit:
    description: A lock has been hit and has not opened. The data has the `time`, `x`, `y` and the `hits` so far.
  lightning_struck:
    description: Lightning has reached a cube. The data has the `time`, `from_x`, `from_y`, `x` and `y`.
  stage_started:
    description: One of the clock's `stages` has begun. The data has its `number`.
  multiplier_raised:
    description: A combo has raised the multiplier. The data has the new `multiplier`.
  combo_ended:
    description: A combo is over. The data has its `length`, and the `multiplier` that it had reached.
  second_counted:
    description: One of the challenge's last seconds has begun. The data has how many are `left`.

hooks:
  next_cube:
    description: >-
      The player or the game is about to drop a cube. Change which of the `cubes` it is (`cube`), its `x` and `y`, or
      the `speed` that it starts with. If it is cancelled, nothing drops.
    fields: {cube: string, x: number, y: number, speed: "number?"}
  next_bomb:
    description: The countdown is about to drop a bomb. Change its `x` or `scale`. If it is cancelled, nothing drops.
    fields: {x: number, scale: number}
  next_threat:
    description: >-
      A wave is about to announce a threat. Change which of the `threats` it is (`threat`), or the `x` and `y` where it
      starts. If it is cancelled, nothing comes.
    fields: {threat: string, x: number, y: number}
  hurt:
    description: >-
      The player has touched a threat, the `entity`. Change its `points`, which are before the multiplier, or the seconds
      of `stun`. If it is cancelled, the threat goes on and nothing is lost.
    fields: {time: number, entity: any, points: number, stun: number}
  catch:
    description: >-
      A click, a sweep, a blast or lightning has reached an `entity`, whose definition is `def`. Change its `points`, which are before the
      multiplier, or whether it is too `early`. If it is cancelled, the thing falls on.
    fields: {time: number, entity: any, def: string, bomb: boolean, early: boolean, points: number}
  miss:
    description: A click is about to end the combo, with the `cause` "whiffed", "early" or "threat". Cancel it to keep the combo.
    fields: {time: number, cause: string}
  score:
    description: The score is about to change by `points`, for the `cause` "catch", "threat" or, from `round.add_score`, "bonus".
    fields: {points: number, cause: string}
