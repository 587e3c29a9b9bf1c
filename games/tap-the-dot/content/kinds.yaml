kinds:
  rules:
    description: The numbers that decide a game. Each mode names the ones that it uses.
    fields:
      lives: {type: integer, minimum: 1, description: Lives at the start.}
      points: {type: integer, minimum: 0, description: What a hit scores.}
      hits_per_level: {type: integer, minimum: 1, description: "Hits, in a row or not, that start the next level."}
      start_angle: {type: number, description: "Where the bar starts, in degrees clockwise from the top."}
      speed: {type: number, minimum: 1, description: "The bar's speed on level 1, in degrees a second."}
      speed_step: {type: number, minimum: 0, description: Degrees a second added at each speed-up.}
      levels_per_step: {type: integer, minimum: 1, description: Levels between speed-ups.}
      nearest_dot: {type: number, minimum: 0, description: The fewest degrees from the bar to a new dot.}
      farthest_dot: {type: number, minimum: 0, description: The most degrees from the bar to a new dot.}
      grace: {type: number, minimum: 0, description: Seconds after passing the dot in which a late tap is free.}
      perfect: {type: number, minimum: 0, description: A hit within this many seconds of the dot's centre is perfect.}
      ring_radius: {type: number, minimum: 1, description: Pixels from the ring's centre to the dot's.}
      dot_radius: {type: number, minimum: 1, description: "Pixels. With `bar_width`, it sets how wide the window for a hit is."}
      bar_width: {type: number, minimum: 1, description: Pixels.}
    required:
      [lives, points, hits_per_level, start_angle, speed, speed_step, levels_per_step, nearest_dot, farthest_dot,
       grace, perfect, ring_radius, dot_radius, bar_width]

  modes:
    description: A way to play. A menu item starts it.
    fields:
      name: {ref: strings, cosmetic: true, description: What its score board calls it.}
      board: {type: boolean, default: true, description: Whether it has a score board. No two modes share one.}
      options: {type: object, default: {}, description: "Added to the run's options. Write ids in full."}
      script: {script: modes, description: "A module with any of `options()`, `seed()`, `enter()` and `tick(dt)`."}
      rules: {ref: rules, description: Its numbers.}
      dots: {type: array, items: {ref: dots}, description: The only kinds of dot that turn up in it.}
    required: [rules]

  dots:
    description: A kind of dot.
    fields:
      weight: {type: number, minimum: 0, default: 10, description: "How often it is picked, beside the other kinds."}
      from_level: {type: integer, minimum: 1, default: 1, description: The first level on which it turns up.}
      modes: {type: array, items: {ref: modes}, description: The only modes in which it turns up.}
      worth: {type: integer, default: 1, description: Multiplies the `points` of a hit.}
      size: {type: number, minimum: 0.1, maximum: 2, default: 1, description: "Multiplies its radius, and so the window for a hit."}
      speed: {type: number, minimum: 0.1, maximum: 10, default: 1, description: Multiplies the bar's speed on the way to it.}
      color: {type: color, cosmetic: true, description: Takes the place of the level's colour for it.}
      sprite: {ref: sprites, cosmetic: true, description: A picture in place of its body and face.}
      script: {script: dots, description: "A module with any of `tick(dt)`, `hit(hit)`, `miss(miss)` and `draw(now)`."}

  menu_items:
    description: "A button of a menu. It does the first that it has of its `script`'s `click`, its `scene` and its `action`."
    fields:
      menu:
        type: string
        enum: [home, pause, over]
        description: The main menu, the same over a paused game, or the end screen.
      name: {ref: strings, cosmetic: true, description: What it says.}
      sprite: {ref: sprites, cosmetic: true, description: Its icon.}
      order: {type: number, default: 100, description: Those with a lower number come first. The first is the main action.}
      action:
        type: string
        enum: [play, leaderboard, settings, quit, resume, restart, main_menu, watch, share]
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
        enum: [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right, free]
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
        enum: [top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right, free]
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

  palettes:
    description: The colours of a level.
    fields:
      sky: {type: color, description: The top of the sky.}
      haze: {type: color, description: The sky over the city.}
      ring: {type: color, description: "The ring, and the city's lights."}
      dot: {type: color, description: The dot.}
    required: [sky, haze, ring, dot]

  feel:
    description: How the game looks and answers, which never changes a score. The one in use is `main`.
    fields:
      center: {type: array, items: {type: number}, minItems: 2, maxItems: 2, description: "The ring's centre, in pixels."}
      palettes: {type: array, items: {ref: palettes}, minItems: 1, description: "One for each level, then round again."}
      palette_fade: {type: number, minimum: 0.01, description: Seconds from one level's colours to the next's.}
      streak_notes:
        type: array
        items: {type: number}
        minItems: 1
        description: Semitones by which each hit of a streak is raised. The last one holds.
      streak_shown: {type: integer, minimum: 1, description: The shortest streak that is shown.}
      low_lives: {type: integer, minimum: 0, description: "With this many lives or fewer, the player is warned."}
      hit_shake: {type: number, minimum: 0, description: Pixels.}
      miss_shake: {type: number, minimum: 0, description: Pixels.}
      mark_time: {type: number, minimum: 0.01, description: Seconds that the rings and flashes of a hit or miss last.}
      readout_time: {type: number, minimum: 0.01, description: Seconds that the early or late reading stays.}
      results_delay:
        type: number
        minimum: 0.01
        description: Seconds before the end screen takes input, so that a last frantic tap does not dismiss it.
      plotted_hits: {type: integer, minimum: 1, description: "The most hits that the end screen plots, counted from the last."}
      demo_dots: {type: array, items: {type: number}, minItems: 2, description: "Where the main menu's dots appear, in degrees."}
      demo_beat: {type: number, minimum: 0.1, description: Seconds between the main menu's hits.}
    required:
      [center, palettes, palette_fade, streak_notes, streak_shown, low_lives, hit_shake, miss_shake, mark_time,
       readout_time, results_delay, plotted_hits, demo_dots, demo_beat]
