kinds:
  upgrades:
    description: What a card offers. A weapon has a `script`, and a charm `boosts` one of its hero's fields.
    fields:
      name: {type: string, cosmetic: true}
      description: {type: string, cosmetic: true}
      sprite: {ref: sprites, cosmetic: true}
      script: {script: weapons, description: "Its `fire(hero, level)` is called whenever the weapon has reloaded."}
      boosts: {type: string, enum: [max_health, pace, reach, might, haste]}
      levels:
        type: array
        minItems: 1
        items:
          type: object
          properties:
            damage: {type: number}
            count: {type: integer, minimum: 1, description: Shots at a time.}
            pierce: {type: integer, minimum: 1, description: "The enemies that a shot can hit; any number when left out."}
            radius: {type: number, description: In pixels.}
            cooldown: {type: number, description: Seconds to reload.}
            bonus: {type: number, description: "For a charm, in percent."}
    required: [name, description, sprite, levels]
