kinds:
  "base:shop_items":
    fields:
      entity: {ref: entities, description: "For a trail: what is spawned as the duck's child."}
      sky:
        type: object
        description: "For a background: the sky and its light."
        properties:
          top: {type: color, description: The colour overhead.}
          bottom: {type: color, description: The colour at the horizon.}
          light: {type: color, default: "#fff", description: Tints the scenery.}
          clouds: {type: color, default: "#fff", description: Tints the clouds.}
          stars: {type: integer, minimum: 0, maximum: 200, default: 0, description: How many twinkle in it.}
          sprite: {ref: sprites, description: Its sun or moon.}
          x: {type: number, default: 0.84, description: "Where that hangs, as a share of the width."}
          y: {type: number, default: 0.2, description: "The same, as a share of the height."}
        required: [top, bottom]

  clouds:
    description: A cloud that drifts across every sky.
    cosmetic: true
    fields:
      sprite: {ref: sprites, description: Its picture.}
      y: {type: number, description: "How far down it is, as a share of the sky's height."}
      speed: {type: number, default: 12, description: "Pixels a second, to the left."}
      scale: {type: number, minimum: 0, default: 1, description: Multiplies its size.}
    required: [sprite, y]

  backdrops:
    description: The scenery behind the menus.
    cosmetic: true
    fields:
      layers:
        type: array
        description: From back to front. Each is as wide as the screen, tiles sideways and stands on the bottom edge.
        items:
          type: object
          properties:
            id: {ref: sprites, description: Its picture.}
            height: {type: number, description: In pixels.}
            speed: {type: number, description: "Pixels a second, to the left."}
          required: [id, height, speed]
    required: [layers]

  social_sites:
    description: A site on which the player can post their stats.
    cosmetic: true
    fields:
      name: {type: string, description: What it is called.}
      url: {type: string, description: "The `https://` address of a new post, up to where the text goes."}
    required: [name, url]

  screen_widgets:
    description: A mod's widget on one of the screens.
    cosmetic: true
    fields:
      place:
        type: string
        enum: [home, store, high_scores, stats, pause, over]
        description: The screen. It goes after that screen's own buttons.
      order: {type: number, default: 0, description: "On one screen, those with a lower number come first."}
      script: {script: widgets, description: "A module whose `screen()` returns the widget, or nil."}
    required: [place, script]
