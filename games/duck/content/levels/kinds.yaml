# A level's sky, and how a background from the store lies over it.
kinds:
  skies:
    description: >-
      The sky and the light of a level, as they are on a sunny day. The player's background tints them, and adds its
      sun or moon and its stars.
    cosmetic: true
    fields:
      top: {type: color, description: The colour overhead.}
      middle: {type: color, description: The colour half way down; between the other two when left out.}
      bottom: {type: color, description: "The colour at the bottom of the screen, behind the scenery."}
      light: {type: color, default: "#fff", description: Tints the scenery.}
      clouds: {type: number, minimum: 0, maximum: 1, default: 1, description: The opacity of the fair-weather `clouds`.}
      pictures: &pictures
        type: array
        default: []
        description: "What hangs in it, from back to front. Each repeats sideways, in the background's `light`."
        items:
          type: object
          properties:
            id: {type: string, description: A name by which a patch can pick this entry.}
            sprite: {ref: sprites, description: Its picture.}
            x: {type: number, default: 0, description: "Where one copy's middle starts, in pixels from the left."}
            y: {type: number, description: "Its middle, in pixels from the top."}
            every: {type: number, minimum: 100, default: 1280, description: Pixels from one copy to the next.}
            scrolls: {type: number, default: 0, description: The share of the level's speed at which it goes by.}
            speed: {type: number, default: 0, description: "Pixels a second at which it drifts to the left, besides."}
            angle: {type: number, default: 0, description: Degrees clockwise.}
            spin: {type: number, default: 0, description: Degrees a second clockwise.}
            scale: {type: number, minimum: 0, maximum: 4, default: 1, description: Multiplies its size.}
            color: {type: color, default: "#fff", description: "Tints it, and may make it see-through."}
            behind_sun: {type: boolean, default: false, description: "Puts it behind the sun or moon, and the stars."}
            layer: {type: integer, description: "Puts it among the scenery, whose layers are -40, -30 and -20."}
          required: [sprite, y]
      lightning:
        type: object
        description: Far lightning that swells and fades. There is none while Screen shake is off.
        properties:
          sprite: {ref: sprites, description: Its picture.}
          y: {type: number, default: 250, description: "Its middle, in pixels from the top."}
          every: {type: number, minimum: 2, default: 6, description: Seconds from one to the next.}
          seconds: {type: number, minimum: 0.5, maximum: 2, default: 1.2, description: How long each shows.}
        required: [sprite]
    required: [top, bottom]

  "base:levels":
    fields:
      sky: {ref: skies, cosmetic: true, description: Its sky and light. Without one it has the background's.}

  "base:shop_items":
    fields:
      over_levels:
        type: object
        default: {}
        cosmetic: true
        description: "For a background: how it shows over a level's own sky."
        properties:
          share: {type: number, minimum: 0, maximum: 1, default: 0.5, description: Its share of the sky's colour.}
          pictures: *pictures
