kinds:
  heroes:
    description: An entity that the player steers.
    extends: entities
    fields:
      run_speed: {type: number, description: Pixels a second.}
      grip: {type: number, description: "How fast it speeds up and stops, in pixels a second squared."}
      jump_speed: {type: number, description: Pixels a second upwards.}
      hop_speed: {type: number, description: The most upward speed that is kept once jump is let go.}
      coyote_time: {type: number, description: Seconds after leaving a ledge in which it can still jump.}
      jump_buffer: {type: number, description: Seconds before landing in which a press still counts.}

heroes:
  fox:
    sprite: fox
    animation: idle
    layer: 2
    motion: {gravity: 800}
    collider: {size: [8, 14], offset: [0, 1], blocked_by: [ground], hits: [coin, enemy, hazard, goal]}
    behaviours: [hero]
    run_speed: 100
    grip: 900
    jump_speed: 290
    hop_speed: 130
    coyote_time: 0.1
    jump_buffer: 0.12

entities:
  beetle:
    sprite: beetle
    animation: walk
    layer: 1
    tags: [enemy]
    motion: {speed: 24, direction: 180, gravity: 800}
    collider: {size: [12, 10], offset: [0, 3], blocked_by: [ground]}
    behaviours: [walker]
  squashed_beetle: {sprite: beetle, frame: 2, layer: 1, lifetime: 0.6}
  fallen_fox: {sprite: fox, animation: hurt, layer: 4, motion: {speed: 200, direction: -90, gravity: 700}}
  coin: {sprite: coin, animation: spin, tags: [coin], collider: {radius: 6}}
  spikes: {sprite: spikes, tags: [hazard], collider: {size: [12, 5], offset: [0, 5]}}
  flag: {sprite: flag, animation: wave, tags: [goal], collider: {size: [6, 160], offset: [0, -72]}}

  clouds: {sprite: clouds, y: 45, layer: -3, parallax: 0.1, repeat: x, motion: {speed: 3}}
  mountains: {sprite: mountains, y: 120, layer: -2, parallax: 0.2, repeat: x}
  hills: {sprite: hills, y: 138, layer: -1, parallax: 0.5, repeat: x}

actions:
  left: [left, a, pad_left]
  right: [right, d, pad_right]
  jump: [space, up, w, pad_south]
  pause: [escape, pad_start]

axes:
  run: {negative: left, positive: right, stick: pad_left_x}

starts:
  meadow: {scene: play, options: {level: 1}}
  ridge: {scene: play, options: {level: 2}}

events:
  collected: {description: The fox has picked up a coin.}
  hurt: {description: "The fox has met an enemy, spikes or a pit."}
  arrived: {description: The fox has reached the flag.}
