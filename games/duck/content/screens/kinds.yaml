kinds:
  "base:shop_slots":
    fields:
      layer: {ref: outfit_layers, cosmetic: true, description: "Its item's `sprite` is drawn on this layer of the duck."}
      attached: {type: boolean, default: false, description: "Its item's `entity` is spawned as the duck's child."}

  "base:shop_items":
    fields:
      entity: {ref: entities, description: "In a slot that is `attached`: what is spawned as the duck's child."}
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

  outfit_layers:
    description: One layer of the duck's picture, wherever the duck is drawn.
    cosmetic: true
    fields:
      order: {type: number, default: 100, description: Those with a higher number are drawn in front.}
      sprite: {ref: sprites, description: "Its own picture, under any item that is worn on it."}
      x: {type: number, default: 0, description: Pixels from the middle of the duck to that of its pictures.}
      y: {type: number, default: 0, description: "The same, downwards."}
      tint: {type: string, description: "A slot, such as `color`, whose item's `color` tints the `sprite`."}
      frames:
        type: string
        enum: [flap, face]
        description: >-
          `flap` plays the sprite's animation of that name with the wingbeat. `face` shows frame 0, or 1 for a blink,
          2 when hurt and 3 for a quack.
      script:
        script: outfit_layers
        description: "A module whose `draw(pose, outfit)` paints in place of the `sprite`, with the duck at 0, 0."

  menu_items:
    description: "A button of a menu. It does the first that it has of its `script`'s `click`, its `scene` and its `action`."
    fields:
      menu:
        type: string
        enum: [home, home_corner, pause, over, high_scores, stats, share, store, missions, upgrades]
        description: The menu that it is in.
      name: {ref: strings, cosmetic: true, description: What it says.}
      sprite: {ref: sprites, cosmetic: true, description: Its icon.}
      order: {type: number, default: 100, description: Those with a lower number come first. The first is the main action.}
      action:
        type: string
        enum:
          [play, leaderboard, settings, quit, resume, restart, main_menu, watch, share, replay_level, store, stats,
           share_stats, achievements, missions, upgrades, back]
        description: What it does. With only a `mode`, it is `play`.
      mode: {ref: modes, description: "The mode that `play` starts, or whose board `leaderboard` opens."}
      scene: {script: scenes, description: A scene that it opens over the menu.}
      script: {script: menu_items, description: "A module with `click()`, `is_shown()` or both."}
    required: [menu, name]

  clouds:
    description: "A fair-weather cloud. It drifts across the menus, and each of the `skies` that has `clouds`."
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
        enum: [home, store, high_scores, stats, pause, over, missions, upgrades]
        description: The screen. It goes after that screen's own buttons.
      order: {type: number, default: 0, description: "On one screen, those with a lower number come first."}
      script: {script: widgets, description: "A module whose `screen()` returns the widget, or nil."}
    required: [place, script]
