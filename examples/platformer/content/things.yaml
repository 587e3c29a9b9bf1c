kinds:
  heroes:
    description: An entity that the player steers.
    extends: entities
    fields:
      run_speed: {type: number, description: Pixels a second.}
      crawl_speed: {type: number, description: Pixels a second while it crouches.}
      grip: {type: number, description: "How fast it speeds up and stops, in pixels a second squared."}
      jump_speed: {type: number, description: Pixels a second upwards.}
      hop_speed: {type: number, description: The most upward speed that is kept once jump is let go.}
      coyote_time: {type: number, description: Seconds after leaving a ledge in which it can still jump.}
      jump_buffer: {type: number, description: Seconds before landing in which a press still counts.}
      crouch_collider: {type: object, description: What changes in its `collider` while it crouches.}
  walkers:
    description: An entity that walks to and fro.
    extends: entities
    fields:
      walk_speed: {type: number, description: "Pixels a second. In Tiled, an object's property of this name replaces it."}

heroes:
  fox:
    sprite: fox
    animation: idle
    layer: 2
    motion: {gravity: 800}
    collider: {size: [8, 14], offset: [0, 1], blocked_by: [ground], hits: [coin, enemy, hazard, goal, talker]}
    crouch_collider: {size: [8, 8], offset: [0, 4]} # Its feet stay where they are.
    behaviours: [hero]
    run_speed: 100
    crawl_speed: 50
    grip: 900
    jump_speed: 290
    hop_speed: 130
    coyote_time: 0.1
    jump_buffer: 0.12

walkers:
  beetle:
    sprite: beetle
    animation: walk
    layer: 1
    tags: [enemy, target]
    motion: {gravity: 800}
    collider:
      polygon: [[-6, -3], [6, -3], [6, 3], [2, 8], [-2, 8], [-6, 3]] # Narrow feet keep it close to a slope.
      blocked_by: [ground]
    behaviours: [walker]
    walk_speed: 24

entities:
  squashed_beetle: {sprite: beetle, frame: 2, layer: 1, lifetime: 0.6}
  flung_beetle: {sprite: beetle, layer: 4, lifetime: 1.2, motion: {speed: 200, gravity: 700, spin: 540}}
  fallen_fox: {sprite: fox, animation: hurt, layer: 4, motion: {speed: 200, direction: -90, gravity: 700}}
  coin: {sprite: coin, animation: spin, tags: [coin], collider: {radius: 6}}
  spikes: {sprite: spikes, tags: [hazard], collider: {size: [12, 5], offset: [0, 5]}}
  pit: {size: 16, tags: [hazard], collider: {}} # The map gives it the size of its object.
  crate: {sprite: tiles, frame: 19, tags: [ground, target], collider: {size: 16}}
  flag: {sprite: flag, animation: wave, tags: [goal], collider: {size: [6, 160], offset: [0, -72]}}
  clouds: {sprite: clouds, layer: -1, parallax: 0.1, repeat: x, motion: {speed: 3}}
  lantern: {sprite: lantern, light: {radius: 125, color: "#d8b078", flicker: 0.15}}
  owl: {sprite: owl, tags: [talker], collider: {size: [48, 96]}}
  lift:
    sprite: lift
    tags: [ground]
    collider: {size: [32, 8], one_way: true}
    motion: {path: {points: [[0, -64]], speed: 28, repeat: yoyo}}
    behaviours: [humming]

actions:
  left: [left, a, pad_left]
  right: [right, d, pad_right]
  jump: [space, up, w, pad_south]
  crouch: [down, s, pad_down, pad_east]
  attack: [x, j, pad_west]
  pause: [escape, pad_start]

axes:
  run: {negative: left, positive: right, stick: pad_left_x}

starts:
  meadow: {scene: play, options: {level: 1}}
  ridge: {scene: play, options: {level: 2}}
  cave: {scene: play, options: {level: 3}}

events:
  collected: {description: The fox has picked up a coin.}
  hurt: {description: "The fox has met an enemy, spikes or a pit."}
  arrived: {description: The fox has reached the flag.}
