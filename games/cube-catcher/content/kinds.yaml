kinds:
  "base:entities":
    fields:
      points: {type: integer, default: 0, description: "What catching it scores, before the multiplier."}
      emblem: {ref: emblems, description: What a cube has on each face.}
      face_colors: {type: array, items: {type: color}, minItems: 1, description: "A cube's own colours, in place of the player's."}
      emblem_color: {type: color, description: The colour of a cube's emblem. By default it is a lighter shade of each face.}
      ornament: {ref: sprites, description: "A picture behind a cube, which gives it an outline of its own."}
      upright: {type: boolean, default: false, description: "The cube wobbles and does not tumble, so that its emblem can be read."}
      catch_particles: {ref: particles, description: "What flies out of a cube when it is caught, beside the usual pieces."}
      catch_sound: {ref: sounds, description: "What a cube plays when it is caught, beside the usual note."}
      hits_needed: {type: integer, minimum: 1, description: For the script `lock`. The hits that catch it.}
      contents:
        type: object
        description: For the script `gift`. The row of cubes that it leaves when it is caught.
        properties:
          cube: {ref: cubes, description: Their kind.}
          count: {type: integer, minimum: 1, maximum: 10, description: How many there are.}
          spacing: {type: number, minimum: 0, maximum: 120, description: Pixels from each to the next.}
        required: [cube, count, spacing]
      frost:
        type: object
        description: For the script `ice`. How it slows the cubes below the midline.
        properties:
          seconds: {type: number, exclusiveMinimum: 0, description: How long that lasts.}
          speed: {type: number, minimum: 0, description: The most pixels a second at which they then fall.}
        required: [seconds, speed]

  rules:
    description: The numbers that decide a game. Each mode names the ones that it uses.
    fields:
      midline: {type: number, description: Pixels from the top. A cube scores with its centre here or lower.}
      entry: {type: number, description: Pixels above the screen from which the game drops cubes.}
      margin: {type: number, minimum: 0, description: Pixels at either side into which it drops nothing.}
      shortest_countdown: {type: number, exclusiveMinimum: 0, description: The fewest seconds between bombs.}
      longest_countdown: {type: number, exclusiveMinimum: 0, description: The most seconds between bombs.}
      blast: {type: number, minimum: 0, description: A bomb also catches the cubes below the midline within this many pixels.}
      combo_time: {type: number, exclusiveMinimum: 0, description: Seconds that a combo waits for the next catch.}
      combo_step: {type: integer, minimum: 1, description: Catches in a row that raise the multiplier by 1.}
      top_multiplier: {type: integer, minimum: 1, description: The highest multiplier.}
      chain:
        type: object
        description: Lets the player hold the button and sweep. All that one press catches is a chain.
        properties:
          seconds: {type: number, exclusiveMinimum: 0, description: A sweep ends when it has caught nothing for this long.}
          bonus: {type: integer, minimum: 0, description: The points that a catch gains for each one before it in its chain.}
          top_bonus: {type: integer, minimum: 0, description: The most points that a catch can gain.}
        required: [seconds, bonus, top_bonus]
      music: {ref: music, description: What plays meanwhile.}
      clock:
        type: object
        description: Makes it a game against the clock, in which the cubes come in `waves`.
        properties:
          seconds: {type: number, exclusiveMinimum: 0, description: How long it lasts.}
          warning: {type: integer, minimum: 0, description: The last seconds are counted aloud from here.}
          last_drop: {type: number, minimum: 0, description: No cube is dropped with fewer seconds left than this.}
          interval: &ramp
            type: array
            items: {type: number, exclusiveMinimum: 0}
            minItems: 2
            maxItems: 2
            description: "Seconds for each cube, on average: `[at the start, at the end]`."
          speed:
            <<: *ramp
            description: "Pixels a second at which cubes come in: `[at the start, at the end]`."
          prism_every: {type: integer, minimum: 1, description: "One cube in this many is `special`, as the prism is."}
          stars: {type: array, items: {type: integer}, description: The score that earns each star.}
          threat_warning: {type: number, minimum: 0, default: 1, description: Seconds for which a threat's path is shown before it comes.}
          stages:
            type: array
            default: []
            description: The parts of the game, in order.
            items:
              type: object
              properties:
                from: {type: number, minimum: 0, description: The second at which it starts.}
                name: {ref: strings, description: What announces it.}
                hint: {ref: strings, description: Advice that shows for its first seconds.}
                pace: {type: number, exclusiveMinimum: 0, default: 1, description: Multiplies how often cubes come.}
              required: [from, name]
        required: [seconds, warning, last_drop, interval, speed, prism_every, stars]
    required:
      [midline, entry, margin, shortest_countdown, longest_countdown, blast, combo_time, combo_step, top_multiplier]

  modes:
    description: A way to play. A menu item starts it.
    fields:
      name: {ref: strings, cosmetic: true, description: What its score board calls it.}
      board: {type: boolean, default: true, description: Whether it has a score board. No two modes share one.}
      daily: {type: boolean, default: false, description: "Everyone gets the same seed on one day, and each day has its own board."}
      board_version:
        type: integer
        minimum: 1
        default: 1
        description: "Raise it to start a new board, named like `challenge_2`, when old scores no longer compare."
      summary: {ref: strings, cosmetic: true, description: A few words under its button on the main menu.}
      options: {type: object, default: {}, description: "Added to the run's options. Write ids in full."}
      script: {script: modes, description: "A module with any of `options()`, `seed()`, `enter()` and `tick(dt)`."}
      rules: {ref: rules, description: "Its numbers. With a `clock`, the game drops the cubes."}
      cubes: {type: array, items: {ref: cubes}, description: The only kinds of cube that turn up in it.}
    required: [rules]

  cubes:
    description: A kind of cube, and when it turns up.
    fields:
      entity: {ref: entities, description: "What falls: its look, `points`, motion and behaviours."}
      weight: {type: number, minimum: 0, default: 10, description: "How often it is picked, beside the other kinds."}
      special: {type: boolean, default: false, description: "It is picked only for the turns that `clock.prism_every` sets."}
      from: {type: number, default: 0, description: The second from which it turns up.}
      modes: {type: array, items: {ref: modes}, description: The only modes in which it turns up.}
      size: {type: number, exclusiveMinimum: 0, maximum: 5, default: 1, description: "Multiplies its size, hit area included."}
      script:
        script: cubes
        description: "A module with `catch(catch)`, which is called before the hook of that name, or `caught(cube, time)`."
      fallback: {script: cubes, description: "The module to use while the mod that `script` is from is switched off."}
      name: {ref: strings, cosmetic: true, description: What How to Play calls it.}
      hint: {ref: strings, cosmetic: true, description: "What it does, in a few words. The first of its kind in a game shows them."}
      order: {type: number, default: 100, description: "In How to Play, those with a lower number come first."}
    required: [entity]

  threats:
    description: Something that the player must not touch. The `waves` send it.
    fields:
      entity: {ref: entities, description: "What comes. Touching it scores its `points`, times the multiplier."}
      stun: {type: number, minimum: 0, default: 0, description: Seconds for which the player can then catch nothing.}
      crossing_speed: {type: number, exclusiveMinimum: 0, default: 600, description: "Pixels a second, when it crosses the screen."}
      name: {ref: strings, cosmetic: true, description: What How to Play calls it.}
      hint: {ref: strings, cosmetic: true, description: "What it does, in a few words."}
    required: [entity]

  menu_items:
    description: "A button of a menu. It does the first that it has of its `script`'s `click`, its `scene` and its `action`."
    fields:
      menu:
        type: string
        enum: [home, pause, over]
        description: The main menu, the pause menu or the results.
      name: {ref: strings, cosmetic: true, description: What it says.}
      sprite: {ref: sprites, cosmetic: true, description: Its icon.}
      order: {type: number, default: 100, description: Those with a lower number come first. The first is the main action.}
      action:
        type: string
        enum: [play, leaderboard, achievements, settings, quit, resume, restart, main_menu, watch, share]
        description: What it does. With only a `mode`, it is `play`.
      mode: {ref: modes, description: "The mode that `play` starts, or whose board `leaderboard` opens."}
      scene: {script: scenes, description: A scene that it opens over the menu.}
      script: {script: menu_items, description: "A module with `click()`, `is_shown()` or both."}
    required: [menu, name]

  hud_widgets:
    description: A piece of what the screen shows during a game.
    cosmetic: true
    fields:
      place:
        type: string
        enum: [top_left, top, top_right, center, bottom_left, bottom, bottom_right, dock, free]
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
        enum: [top_left, top, top_right, center, bottom_left, bottom, bottom_right, dock, free]
        description: Where it goes, beside the others there. With `free` it places itself on the screen.
      order: {type: number, default: 0, description: "Within a place, those with a lower number come first."}
      row: {type: string, description: Neighbours with the same `row` stand side by side.}
      script:
        script: widgets
        description: "A module whose `screen()` returns the widget, or nil. In the place `free`, its `draw(now)` may paint."
      fallback: {script: widgets, description: "The module to use while the mod that `script` is from is switched off."}
    required: [place, script]

  screen_widgets:
    description: A mod's widget on one of the menus.
    cosmetic: true
    fields:
      place: {type: string, enum: [home, pause, over], description: The menu. It goes after that menu's buttons.}
      order: {type: number, default: 0, description: "On one menu, those with a lower number come first."}
      script: {script: widgets, description: "A module whose `screen()` returns the widget, or nil."}
    required: [place, script]

  waves:
    description: A formation of cubes in the challenge. It comes in at a random place, and may be mirrored.
    fields:
      cubes: {type: array, items: {type: number}, minItems: 1, description: "Pixels from its middle to each cube, in order."}
      stagger: {type: number, minimum: 0, maximum: 1, default: 1, description: "The wait between its cubes, as a share of the interval."}
      delays: {type: array, items: {type: number, minimum: 0}, description: "Seconds after its start at which each cube drops, in place of `stagger`."}
      threats:
        type: array
        default: []
        description: What comes with the cubes.
        items:
          type: object
          properties:
            threat: {ref: threats, description: Its kind.}
            x: {type: number, default: 0, description: Pixels from the wave's middle. It falls there as a cube does.}
            y: {type: number, description: "Pixels from the top. With this it does not fall, but crosses the screen."}
            delay: {type: number, minimum: 0, default: 0, description: Seconds after the wave's start.}
          required: [threat]
      from: {type: number, default: 0, description: The second from which it turns up.}
      to: {type: number, description: The second after which it no longer does.}
    required: [cubes]

  paints:
    description: A colour for the cubes, which the dropdown offers.
    fields:
      name: {ref: strings, description: What the player sees it called.}
      color: {type: color, description: The colour.}
      order: {type: number, default: 100, description: Those with a lower number come first.}
    required: [name, color]

  backgrounds:
    description: A scene behind the game. Change Background goes through them all.
    fields:
      order: {type: number, default: 100, description: Those with a lower number come first.}
      layers:
        type: array
        description: Pictures, from the back.
        items:
          type: object
          properties:
            sprite: {ref: sprites, description: The picture.}
            x: {type: number, default: 640, description: Pixels from the left to its centre.}
            y: {type: number, default: 360, description: Pixels from the top to its centre.}
            drift: {type: number, default: 0, description: Pixels a second to the right. It comes round again.}
            sway: {type: number, default: 0, description: Pixels that it swings to either side.}
            shimmer: {type: number, minimum: 0, maximum: 1, default: 0, description: How far it fades in each swing.}
            period: {type: number, exclusiveMinimum: 0, default: 10, description: Seconds that a swing takes.}
          required: [sprite]
    required: [layers]

  emblems:
    description: A design for the faces of a cube.
    cosmetic: true
    shorthand: polygons
    fields:
      polygons:
        type: array
        items: {type: array, items: {type: number}, minItems: 6}
        description: "Each is `[x1, y1, x2, y2, ...]`, on a face that reaches from -10 to 10."
    required: [polygons]

  feel:
    description: How the game looks and answers, which never changes a score. The one in use is `main`.
    fields:
      cube_size: {type: number, minimum: 1, description: Pixels along a cube's edge.}
      rim:
        type: object
        description: Two lines round each cube. Whatever is behind it, one of them stands out.
        properties:
          dark: {type: color, description: The inner line.}
          light: {type: color, description: The outer line.}
          width: {type: number, minimum: 0, description: "Pixels, for each line."}
        required: [dark, light, width]
      tumble: {type: number, description: Degrees that a cube turns for each pixel that it falls.}
      rainbow: {type: array, items: {type: color}, minItems: 1, description: The colours of a prism's faces.}
      combo_notes:
        type: array
        items: {type: number}
        minItems: 1
        description: Semitones by which each catch of a combo is raised. The tune then repeats.
      catch_shake: {type: number, minimum: 0, description: Pixels.}
      bomb_shake: {type: number, minimum: 0, description: "Pixels, for a bomb of the usual size."}
      hurt_shake: {type: number, minimum: 0, description: "Pixels, for touching a threat."}
      trail_time: {type: number, exclusiveMinimum: 0, description: Seconds that the trail of a sweep lasts.}
      long_chain: {type: integer, minimum: 2, description: A chain of this many catches is praised.}
      hint_time: {type: number, minimum: 0, description: Seconds for which a stage's hint shows.}
      bomb_warning: {type: number, exclusiveMinimum: 0, description: Seconds for which a bomb's place is shown before it drops.}
      mark_time: {type: number, exclusiveMinimum: 0, description: Seconds that the pieces and the points of a catch last.}
      banner_time: {type: number, exclusiveMinimum: 0, description: Seconds that an announcement stays.}
      background_fade: {type: number, exclusiveMinimum: 0, description: Seconds from one background to the next.}
      results_delay:
        type: number
        exclusiveMinimum: 0
        description: Seconds before the results take input, so that a last frantic click does not dismiss them.
    required:
      [cube_size, rim, tumble, rainbow, combo_notes, catch_shake, bomb_shake, hurt_shake, trail_time, long_chain, hint_time,
       bomb_warning, mark_time, banner_time, background_fade, results_delay]
