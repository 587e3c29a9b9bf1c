kinds:
  enemies:
    description: An entity that fights the player. These fields do nothing until the game's scripts read them.
    extends: entities
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      health: {type: integer, minimum: 1, default: 1, description: How much damage defeats it.}
      damage: {type: integer, minimum: 0, default: 1, description: How much it hurts the player.}
      score: {type: integer, default: 0, description: Points for defeating it.}
      coins: {type: integer, minimum: 0, default: 0, description: Coins for defeating it.}
      drops:
        description: What it may leave behind.
        type: array
        items:
          type: object
          properties:
            id: {ref: entities, description: The entity that it drops.}
            chance: {type: number, minimum: 0, maximum: 1, default: 1, description: "How likely that is, from 0 to 1."}
          required: [id]

  obstacles:
    description: An entity that is in the player's way, and cannot be defeated.
    extends: entities
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      damage: {type: integer, minimum: 0, default: 1, description: How much it hurts the player.}

  levels:
    description: A stage of a game.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      order: {type: number, default: 0, description: Levels with a lower number come first.}
      music: {ref: music, description: What plays during it.}
      spawns:
        description: What turns up in it.
        type: array
        default: []
        items:
          type: object
          properties:
            id: {ref: entities, description: "An enemy, an obstacle or any other entity."}
            weight: {type: number, minimum: 0, default: 1, description: "How often it is picked, beside the other entries."}
          required: [id]

  settings:
    description: >-
      A row of the settings screen, whose value is saved. It is a switch when its default is true or false, a slider
      when that is a number, a text field when that is text, and a dropdown when it has `choices` or `choices_from`.
    fields:
      name: {ref: strings, description: What the row is called.}
      default: {type: [boolean, number, string], description: Its value until the player changes it.}
      order: {type: number, default: 100, description: Rows with a lower number come first. Those of `base` are under 100.}
      hidden: {type: boolean, default: false, description: Leaves it off the screen.}
      min: {type: number, default: 0, description: A slider's value at the far left.}
      max: {type: number, default: 1, description: A slider's value at the far right.}
      step: {type: number, minimum: 0, description: A slider's value snaps to multiples of this.}
      max_length: {type: integer, minimum: 1, default: 16, description: The most characters in a text field.}
      choices:
        description: A dropdown's options.
        type: array
        items:
          type: object
          properties:
            id: {type: string, description: The setting's value when this is chosen.}
            name: {ref: strings, description: What the option is called.}
          required: [id, name]
      choices_from:
        type: string
        description: >-
          A kind, each of whose definitions is an option, by its `name` and `order`. The value is then a full id.
    required: [name, default]
