kinds:
  "base:entities":
    fields:
      points: {type: integer, minimum: 0, default: 0, description: "What catching it scores, before the multiplier."}
      emblem: {ref: emblems, description: What a cube has on each face.}

  rules:
    description: The numbers that decide a game. There is one for each mode, `free_play` and `challenge`.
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
          prism_every: {type: integer, minimum: 1, description: One cube in this many is a prism.}
          stars: {type: array, items: {type: integer}, description: The score that earns each star.}
        required: [seconds, warning, last_drop, interval, speed, prism_every, stars]
    required:
      [midline, entry, margin, shortest_countdown, longest_countdown, blast, combo_time, combo_step, top_multiplier]

  waves:
    description: A formation of cubes in the challenge. It comes in at a random place, and may be mirrored.
    fields:
      cubes: {type: array, items: {type: number}, minItems: 1, description: "Pixels from its middle to each cube, in order."}
      stagger: {type: number, minimum: 0, maximum: 1, default: 1, description: "The wait between its cubes, as a share of the interval."}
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
      tumble: {type: number, description: Degrees that a cube turns for each pixel that it falls.}
      rainbow: {type: array, items: {type: color}, minItems: 1, description: The colours of a prism's faces.}
      combo_notes:
        type: array
        items: {type: number}
        minItems: 1
        description: Semitones by which each catch of a combo is raised. The tune then repeats.
      catch_shake: {type: number, minimum: 0, description: Pixels.}
      bomb_shake: {type: number, minimum: 0, description: "Pixels, for a bomb of the usual size."}
      bomb_warning: {type: number, exclusiveMinimum: 0, description: Seconds for which a bomb's place is shown before it drops.}
      mark_time: {type: number, exclusiveMinimum: 0, description: Seconds that the pieces and the points of a catch last.}
      banner_time: {type: number, exclusiveMinimum: 0, description: Seconds that an announcement stays.}
      background_fade: {type: number, exclusiveMinimum: 0, description: Seconds from one background to the next.}
      results_delay:
        type: number
        exclusiveMinimum: 0
        description: Seconds before the results take input, so that a last frantic click does not dismiss them.
    required:
      [cube_size, tumble, rainbow, combo_notes, catch_shake, bomb_shake, bomb_warning, mark_time, banner_time,
       background_fade, results_delay]
