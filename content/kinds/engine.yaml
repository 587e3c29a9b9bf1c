kinds:
  events:
    description: Something that a pack sends with `emit`, and that any pack can listen for with `on`.
    fields:
      description: {type: string, description: "When it happens, and what its data holds."}

  hooks:
    description: >-
      Something that a pack is about to do, and passes through `hook.run` so that any pack can change or cancel it.
    fields:
      description: {type: string, description: "When it runs, and what changing or cancelling it does."}
      fields:
        type: object
        additionalProperties:
          type: string
          enum: [number, boolean, string, table, any, "number?", "boolean?", "string?", "table?", "any?"]
        description: >-
          The type of each field of its data, with `?` if it may be nil. A handler that leaves another type fails. By
          default each field keeps the type that it came with.

  actions:
    description: Something that the player can do, whichever button does it.
    shorthand: buttons
    fields:
      buttons:
        type: array
        items: {type: string}
        default: []
        description: >-
          What it is bound to at first, such as `space`, `mouse_left`, `touch` or `pad_south`. With several `players`, the
          keys are the first player's, and the pad buttons everyone's.
      player_2:
        type: array
        items: {type: string}
        description: The second player's keys. Any pad buttons here take the place of those in `buttons`.
      player_3: {type: array, items: {type: string}, description: The same for the third player.}
      player_4: {type: array, items: {type: string}, description: The same for the fourth player.}
      name: {ref: strings, description: What the player sees it called. Only an action with a name can be rebound.}
      order: {type: number, default: 100, description: Actions with a lower number come first in the settings.}

  axes:
    description: A direction from -1 to 1, steered by two actions or a stick.
    fields:
      negative: {ref: actions, description: Gives -1 while it is held.}
      positive: {ref: actions, description: Gives 1 while it is held.}
      stick:
        type: string
        enum: [pad_left_x, pad_left_y, pad_right_x, pad_right_y, pad_left_trigger, pad_right_trigger]
        description: The stick that steers it. Right and down are positive.
      dead_zone:
        type: number
        minimum: 0
        maximum: 0.95
        default: 0.2
        description: How far the stick must move before it counts.

  rumbles:
    description: A shake of a player's pad, for `input.rumble`.
    cosmetic: true
    fields:
      strong: {type: number, minimum: 0, maximum: 1, default: 0.5, description: "The heavy motor's speed, which thuds."}
      weak: {type: number, minimum: 0, maximum: 1, default: 0.5, description: "The light motor's speed, which buzzes."}
      seconds: {type: number, minimum: 0, maximum: 5, default: 0.2, description: How long it lasts.}

  starts:
    description: A start point, such as a boss. `--start` begins a run there, with this scene and these options.
    fields:
      scene: {script: scenes, description: The run's scene.}
      options: {description: The run's options.}
    required: [scene]

  strings:
    description: Words that the player reads, for `tr`. `{name}` is a placeholder.
    cosmetic: true
    shorthand: text
    fields:
      text: {type: string, description: The words.}
      one: {type: string, description: Used instead when `count` is 1.}
      zero: {type: string, description: Used instead when `count` is 0.}
      rich: {type: boolean, description: "With `true`, its words and their translations hold [tags](text.md#tags)."}
    required: [text]

  colors:
    description: A named colour, usable wherever a colour is.
    cosmetic: true
    shorthand: value
    fields:
      value: {type: color, description: "`#rrggbb`, `#rrggbbaa` or another colour's id."}
    required: [value]

  fonts:
    description: A typeface, for themes and `draw.text`. See [Text](text.md#bitmap-fonts) for those made of pictures.
    cosmetic: true
    shorthand: file
    fields:
      file:
        asset: [ttf, otf, fnt, png, webp]
        description: A TrueType, OpenType or BMFont file, or a picture that is a grid of letters.
      characters: {type: string, description: "What a grid's cells show, along the rows. A line break starts the next row."}
      cell:
        type: array
        items: {type: integer, minimum: 1, maximum: 1024}
        minItems: 2
        maxItems: 2
        description: "The `[width, height]` of a grid's cells, in pixels."
      widths:
        type: object
        additionalProperties: {type: integer, minimum: 0, maximum: 1024}
        description: "How far some of a grid's characters move the pen, as in `{\"il.\": 3}`. Others take a cell's width."
      line_height: {type: integer, minimum: 1, maximum: 1024, description: "From one line of a grid's letters to the next; a cell's height by default."}
    required: [file]

events:
  run_started:
    description: A run's scene has been entered. The data has its `scene`, `options` and `seed`.
  server_changed:
    description: There is news of the leaderboard server. The data is a `ServerNews`.
  keyboard_changed:
    description: >-
      The keyboard has another layout. The data gives the label of each key that is not marked as on a US keyboard, by
      the key's name.
  date_changed:
    description: >-
      The date has become known, or midnight has passed in UTC. The data has the `date`. Only a game that requires
      `base:daily` is told.
  mod_switched_off:
    description: A mod has been switched off, for its own fault or that of one that it requires. The data has its `id`.
  run_finished:
    description: A run has been finished. The data has its `result`, and its `time` in seconds.
