kinds:
  rules:
    description: The numbers that decide a game. The one in use is `main`.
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
