kinds:
  rules:
    description: The numbers that decide a game. Each mode names the ones that it uses.
    fields:
      lives: {type: integer, minimum: 1, description: Lives at the start.}
      points: {type: integer, minimum: 0, description: What a hit scores.}
      perfect_bonus: {type: integer, minimum: 0, default: 0, description: Points added for a perfect hit.}
      hits_per_level: {type: integer, minimum: 1, description: "Hits, in a row or not, that start the next level."}
      count_lost_dots:
        type: boolean
        default: false
        description: Whether a dot that gets away counts towards the next level too, so that all players are dealt the same.
      start_angle: {type: number, description: "Where the bar starts, in degrees clockwise from the top."}
      speed: {type: number, minimum: 1, description: "The bar's speed on level 1, in degrees a second."}
      speed_step: {type: number, minimum: 0, description: Degrees a second added at each speed-up.}
      levels_per_step: {type: integer, minimum: 1, description: Levels between speed-ups.}
      top_speed: {type: number, minimum: 1, description: "Degrees a second at which the speed-ups stop. Without it, they never do."}
      nearest_dot: {type: number, minimum: 0, description: The fewest degrees from the bar to a new dot.}
      farthest_dot: {type: number, minimum: 0, description: The most degrees from the bar to a new dot.}
      grace: {type: number, minimum: 0, description: Seconds after passing the dot in which a late tap is free.}
      perfect: {type: number, minimum: 0, description: A hit within this many seconds of the dot's centre is perfect.}
      ring_radius: {type: number, minimum: 1, description: Pixels from the ring's centre to the dot's.}
      dot_radius: {type: number, minimum: 1, description: "Pixels. With `bar_width`, it sets how wide the window for a hit is."}
      bar_width: {type: number, minimum: 1, description: Pixels.}
      end_delay: {type: number, minimum: 0, default: 0, description: Seconds from the end of a game to its end screen.}
      lock:
        type: object
        description: >-
          Makes a game one level long: a lock that opens after a count of dots, in place of `hits_per_level`. The level
          is kept in the save.
        properties:
          dots: {type: integer, minimum: 1, description: The count on level 1.}
          dots_per_level: {type: number, minimum: 0, description: Added on each level. The count is rounded down.}
          most_dots: {type: integer, minimum: 1, description: The count at which it stops growing.}
        required: [dots, dots_per_level, most_dots]
      lineup:
        type: integer
        minimum: 1
        description: >-
          The seed picks this many of the kinds of dot whose `from_level` is above 1, and the rest of those stay away.
          They arrive on levels 2, 3 and so on.
      featured_weight:
        type: number
        minimum: 0
        default: 1
        description: Multiplies the `weight` of the kinds in a `lineup`, and of the kind that a lock's level features.
    required:
      [lives, points, hits_per_level, start_angle, speed, speed_step, levels_per_step, nearest_dot, farthest_dot,
       grace, perfect, ring_radius, dot_radius, bar_width]

  modes:
    description: A way to play. A menu item starts it.
    fields:
      name: {ref: strings, cosmetic: true, description: What its score board calls it.}
      board: {type: boolean, default: true, description: Whether it has a score board. No two modes share one.}
      daily: {type: boolean, default: false, description: "Whether it has the day's seed, the option `date`, and a board for each day."}
      options: {type: object, default: {}, description: "Added to the run's options. Write ids in full."}
      script: {script: modes, description: "A module with any of `options()`, `seed()`, `enter()` and `tick(dt)`."}
      rules: {ref: rules, description: Its numbers.}
      dots: {type: array, items: {ref: dots}, description: The only kinds of dot that turn up in it.}
    required: [rules]

  dots:
    description: A kind of dot.
    fields:
      name: {ref: strings, cosmetic: true, description: What its card calls it.}
      hint: {ref: strings, cosmetic: true, description: "How to play it, in one line. It is shown for the first one in a game."}
      weight: {type: number, minimum: 0, default: 10, description: "How often it is picked, beside the other kinds."}
      from_level: {type: integer, minimum: 1, default: 1, description: The first level on which it turns up.}
      modes: {type: array, items: {ref: modes}, description: The only modes in which it turns up.}
      worth: {type: integer, default: 1, description: Multiplies the `points` of a hit.}
      size: {type: number, minimum: 0.1, maximum: 2, default: 1, description: "Multiplies its radius, and so the window for a hit."}
      speed: {type: number, minimum: 0.1, maximum: 10, default: 1, description: Multiplies the bar's speed on the way to it.}
      farther: {type: number, minimum: 0, maximum: 120, default: 0, description: Degrees added to its distance from the bar.}
      drift:
        type: number
        minimum: -2
        maximum: 0.8
        default: 0
        description: "Its own speed, as a share of the bar's. A negative one comes towards the bar."
      knocks: {type: integer, minimum: 0, default: 0, description: "Taps that only knock it further on, before the one that scores."}
      knock_distance: {type: number, minimum: 30, maximum: 180, default: 60, description: Degrees that each knock moves it.}
      hold:
        type: number
        minimum: 0
        maximum: 180
        default: 0
        description: Degrees from where the button is pressed to where it must be let go. With 0 it takes a tap.
      avoid: {type: boolean, default: false, description: "Whether it scores when the bar goes by, while a tap is a miss."}
      vanish: {type: number, minimum: 0, description: "It has faded when the bar is this many degrees from it, and leaves marks at its edges."}
      color: {type: color, cosmetic: true, description: Takes the place of the level's colour for it.}
      body:
        ref: sprites
        cosmetic: true
        description: >-
          A picture in place of its round body, under its face. It is 120 pixels square, for a dot with a radius of 40.
          A dot with `knocks` loses it at the last one.
      turns:
        type: boolean
        cosmetic: true
        default: false
        description: Whether its `body` turns with the ring, so that the bar always comes from the picture's left.
      sprite: {ref: sprites, cosmetic: true, description: A picture in place of its body and face.}
      script: {script: dots, description: "A module with any of `tick(dt)`, `hit(hit)`, `miss(miss)` and `draw(now)`."}

  menu_items:
    description: "A button of a menu. It does the first that it has of its `script`'s `click`, its `scene` and its `action`."
    fields:
      menu:
        type: string
        enum: [home, pause, over, opened, jammed]
        description: The main menu, the same over a paused game, the end screen, or that of a lock which has opened or not.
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
      place:
        type: string
        enum: [home, pause, over, opened, jammed]
        description: The menu. It goes after that menu's buttons.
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
      lock_center:
        type: array
        items: {type: number}
        minItems: 2
        maxItems: 2
        default: [640, 425]
        description: The same for a lock, which needs room above it for its shackle.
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
