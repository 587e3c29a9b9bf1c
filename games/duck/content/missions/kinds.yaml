kinds:
  missions:
    description: A task that earns stars. The player has a few at a time, and each is done once.
    fields:
      text: {ref: strings, cosmetic: true, description: "What to do. Its `{count}` is the `goal`."}
      sprite: {ref: sprites, description: Its picture.}
      order: {type: number, default: 1000, description: Those with a lower number are dealt first.}
      stars: {type: integer, minimum: 1, maximum: 5, default: 1, description: What it earns towards the next rank.}
      event: {ref: events, description: The event that it counts.}
      where:
        type: object
        default: {}
        additionalProperties: {type: array}
        description: Counts the event only if each of these fields of its data has one of the listed values. Write ids in full.
      amount: {type: string, description: The field of the event's data to add. Without it each event adds 1.}
      goal: {type: number, exclusiveMinimum: 0, default: 1, description: What the count must reach.}
      one_flight: {type: boolean, default: false, description: The count starts again with each flight.}
      reset_by: {ref: events, description: The count starts again at this event.}
      options:
        type: object
        default: {}
        additionalProperties: {type: array}
        description: Counts only flights in which each of these options has one of the listed values.
      upgrade: {ref: upgrades, description: "Counts only flights with this upgrade, and is not dealt until the player owns it."}
    required: [text, event]

  ranks:
    description: A title that the stars of missions earn. An upgrade names the rank that unlocks it.
    fields:
      name: {ref: strings, cosmetic: true, description: What the player sees it called.}
      stars: {type: integer, minimum: 0, description: "The stars that it takes, in all."}
      gadgets: {type: integer, minimum: 0, maximum: 8, default: 0, description: How many more gadgets the duck can carry from here on.}
    required: [name, stars]
