# The kinds that set up a flight: its rules, modes, difficulties, levels and HUD.
kinds:
  rules:
    description: The numbers that decide a flight. The one in use is `main`.
    fields:
      difficulty: {ref: difficulties, description: Used when a run names none.}
      hearts: {type: integer, minimum: 1, description: "Hearts at the start, and the most that the duck can have."}
      grace: {type: number, minimum: 0, description: Seconds after a hit in which nothing hurts.}
      ground: {type: number, description: Pixels from the top of the screen to the ground.}
      metre: {type: number, minimum: 1, description: Pixels in a metre. Each metre flown scores a point.}
      lane_speed:
        type: number
        minimum: 0
        description: >-
          The fastest that the lane, which no obstacle touches, climbs or sinks, in pixels a second. Keep it well
          under the duck's speed.
      lead_in: {type: number, minimum: 0, description: Pixels of empty sky at the start of a level.}
      build_up: {type: number, minimum: 1, description: Pixels over which a level fills up to the difficulty's `crowd`.}
      calm: {type: number, minimum: 0, description: Pixels of empty sky before a boss.}
      formation_chance: {type: number, minimum: 0, maximum: 1, description: How likely a beat is to have a formation.}
      gift_every: {type: integer, minimum: 1, description: Beats from one pickup of the spawn table to the next.}
      loot: {ref: pickups, description: The coin that a defeated enemy leaves.}
      most_loot: {type: integer, minimum: 1, description: The most coins that one enemy scatters; each is then worth more.}
      boss_delay: {type: number, minimum: 0, description: Seconds from the warning to the boss.}
      level_delay: {type: number, minimum: 0, description: Seconds from a level's end to the next level.}
      fall_time: {type: number, minimum: 0, description: Seconds from the last heart to the end of the run.}
      report_every: {type: number, minimum: 0.05, description: Seconds between `flew` events.}
      lap:
        type: object
        description: The share by which a difficulty's numbers grow each time that the levels repeat.
        properties:
          speed: {type: number, minimum: 0, default: 0, description: Of `speed`.}
          density: {type: number, minimum: 0, default: 0, description: Of `density`.}
          aggression: {type: number, minimum: 0, default: 0, description: Of `aggression`.}
          boss_health: {type: number, minimum: 0, default: 0, description: Of `boss_health`.}
          score: {type: number, minimum: 0, default: 0, description: Of `score`.}
      most_laps: {type: integer, minimum: 0, description: After this many repeats the levels get no harder.}
      missions: {type: integer, minimum: 0, maximum: 3, default: 3, description: How many missions the player has at a time.}
      pair:
        type: object
        default: {}
        description: What changes when a second player joins.
        properties:
          hearts: {type: integer, minimum: 0, default: 0, description: Added to the hearts that the two share.}
          boss_health: {type: number, minimum: 0, default: 1, description: Multiplies a boss's health.}
          offset:
            type: array
            items: {type: number}
            minItems: 2
            maxItems: 2
            default: [0, 100]
            description: "Where the second duck starts, as `[x, y]` in pixels from where the first did."
          colors:
            type: array
            items: {ref: shop_items}
            default: []
            description: The second duck has the first of these that the other is not wearing.
    required:
      [difficulty, hearts, grace, ground, metre, lane_speed, lead_in, build_up, calm, formation_chance, gift_every,
       loot, most_loot, boss_delay, level_delay, fall_time, report_every, lap, most_laps]

  feel:
    description: How a flight answers what happens in it. The one in use is `main`.
    cosmetic: true
    fields:
      hurt_shake: {type: number, minimum: 0, default: 0, description: "Pixels of shake when the duck is hit."}
      defeat_shake: {type: number, minimum: 0, default: 0, description: "Pixels of shake when an enemy is defeated."}
      boss_shake: {type: number, minimum: 0, default: 0, description: "Pixels of shake when a boss roars or falls."}
      coin_notes:
        type: array
        items: {type: number}
        minItems: 1
        default: [0]
        description: Semitones by which each coin in a row is raised.
      banner_time: {type: number, minimum: 0.1, default: 2, description: Seconds for which a banner shows.}
      hint_time: {type: number, minimum: 0, default: 0, description: Seconds for which the keys are shown at the start.}
      hud_faded:
        type: number
        minimum: 0
        maximum: 1
        default: 0.25
        description: The opacity of a part of the HUD while a duck or a threat is behind it.
      hud_clearance: {type: number, minimum: 1, default: 24, description: Pixels from that part at which it starts to fade.}

  modes:
    description: A way to play. A menu item starts it.
    fields:
      name: {ref: strings, cosmetic: true, description: What its score board calls it.}
      board: {type: boolean, default: true, description: Whether it has a score board. No two modes share one.}
      options: {type: object, default: {}, description: "Added to the run's options. Write ids in full."}
      script: {script: modes, description: "A module with any of `options()`, `seed()`, `enter()` and `tick(dt)`."}
      duck: {ref: ducks, default: "duck:player", description: Who flies it.}
      order: {type: number, default: 100, description: Boards with a lower number are listed first.}
      daily: {type: boolean, default: false, description: "Everyone has the same seed each day, and each day has its own board."}
      pairs: {type: boolean, default: false, description: A second player may join. Their flights have a board of their own.}
      upgrades:
        type: string
        enum: [own, random, none]
        default: own
        description: "The duck carries the player's `own`, or a `random` weapon and gadget that the seed picks, or `none`."

  difficulties:
    description: How hard a flight is.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      order: {type: number, default: 0, description: Those with a lower number are listed first.}
      speed: {type: number, minimum: 0.1, default: 1, description: Multiplies a level's speed.}
      density: {type: number, minimum: 0.1, default: 1, description: Multiplies how many beats fit in a distance.}
      aggression:
        type: number
        minimum: 0.1
        default: 1
        description: Multiplies how often enemies attack. Its square root multiplies the speed of their shots.
      boss_health: {type: number, minimum: 0, default: 1, description: Multiplies a boss's health.}
      grace: {type: number, minimum: 0, default: 1, description: Multiplies the grace after a hit.}
      score: {type: number, minimum: 0, default: 1, description: Multiplies every point.}
      gap: {type: number, minimum: 60, maximum: 500, default: 230, description: "The lane's height, in pixels."}
      pairs:
        type: number
        minimum: 0
        maximum: 1
        default: 0.5
        description: How likely an obstacle is to have another across the lane from it.
      crowd: {type: number, minimum: 0, maximum: 1, default: 0.5, description: How likely a beat is to bring an extra enemy.}
    required: [name]

  "base:levels":
    fields:
      length: {type: number, minimum: 1, default: 260, description: Metres to its boss.}
      speed: {type: number, minimum: 1, default: 300, description: "How fast it goes by, in pixels a second."}
      spacing:
        type: number
        minimum: 100
        default: 460
        description: Pixels between beats. Each beat brings one pick of the spawn table.
      boss: {ref: bosses, description: What closes it. Without one it leads straight to the next level.}
      scenery:
        type: object
        description: Its parallax layers. Each picture is 1280 pixels wide and tiles sideways.
        default: {}
        properties:
          far: {ref: sprites, description: 420 pixels high.}
          mid: {ref: sprites, description: 320 pixels high.}
          near: {ref: sprites, description: 220 pixels high.}
          ground: {ref: sprites, description: "90 pixels high, in front of the obstacles."}
      weather: {ref: entities, description: "An entity that lasts as long as the scenery, such as an emitter of snow."}

  formations:
    description: Pickups laid out along the lane.
    fields:
      pickup: {ref: pickups, description: What it is made of.}
      weight: {type: number, minimum: 0, default: 1, description: "How often it is picked, beside the others."}
      points:
        type: array
        items: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
        description: Each is `[x, y]`, in pixels from the middle of the lane.
    required: [pickup, points]

  hud_widgets:
    description: A piece of what the screen shows during a game.
    cosmetic: true
    fields:
      place:
        type: string
        enum: [top_left, top, top_right, corner, bottom_left, bottom, bottom_right, free]
        description: Where it goes, beside the others there. With `free` it places itself on the screen.
      order: {type: number, default: 0, description: "Within a place, those with a lower number come first."}
      row: {type: string, description: Neighbours with the same `row` stand side by side.}
      script:
        script: widgets
        description: "A module whose `screen()` returns the widget, or nil. In the place `free`, its `draw(now)` may paint."
      fallback: {script: widgets, description: "The module to use while the mod that `script` is from is switched off."}
    required: [place, script]

  hud_controls:
    description: A piece of the same screen that takes clicks. It is not cosmetic, since a replay needs each one that was used.
    fields:
      place:
        type: string
        enum: [top_left, top, top_right, corner, bottom_left, bottom, bottom_right, free]
        description: Where it goes, beside the others there. With `free` it places itself on the screen.
      order: {type: number, default: 0, description: "Within a place, those with a lower number come first."}
      row: {type: string, description: Neighbours with the same `row` stand side by side.}
      script:
        script: widgets
        description: "A module whose `screen()` returns the widget, or nil. In the place `free`, its `draw(now)` may paint."
      fallback: {script: widgets, description: "The module to use while the mod that `script` is from is switched off."}
    required: [place, script]
