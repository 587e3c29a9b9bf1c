kinds:
  upgrades:
    description: Something that changes how the duck plays. A rank unlocks it, coins buy it, and a flight's options name it.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      description: {type: string, cosmetic: true, description: A line that says what it does.}
      sprite: {ref: sprites, description: Its picture.}
      slot:
        type: string
        enum: [weapon, gadget]
        default: gadget
        description: The duck carries one weapon, and as many gadgets as its rank allows.
      rank: {ref: ranks, description: The rank that unlocks it. Without one it is on sale from the start.}
      price: {type: integer, minimum: 0, default: 0, description: "What it costs, in coins."}
      abilities: {type: array, items: {ref: abilities}, default: [], description: Those that the next four fields change.}
      spawn: {ref: entities, description: What such an ability spawns instead.}
      directions:
        type: array
        items: {type: number}
        minItems: 1
        maxItems: 20
        description: "It spawns one in each of these directions, in degrees clockwise from the right."
      cooldown: {type: number, minimum: 0, default: 1, description: Multiplies its cooldown.}
      sound: {ref: sounds, description: What it sounds like instead.}
      entity: {ref: entities, description: "Spawned as the duck's child for the whole flight. Its behaviours give it its effect."}
      pace: {type: number, minimum: 0.1, default: 1, description: Multiplies the level's speed.}
      agility: {type: number, minimum: 0, default: 1, description: Multiplies the duck's speed.}
      score: {type: number, minimum: 0, default: 1, description: Multiplies every point.}
      magnet: {type: number, minimum: 0, default: 0, description: Pulls in coins from this many pixels away.}
      power_time: {type: number, minimum: 0, default: 1, description: Multiplies how long a stored power-up lasts.}
      drops:
        type: array
        default: []
        description: "What any defeated enemy may leave, besides its own `drops`."
        items:
          type: object
          properties:
            id: {ref: entities, description: What it leaves.}
            chance: {type: number, minimum: 0, maximum: 1, default: 1, description: How likely that is.}
          required: [id]
    required: [name, sprite]

  bombs:
    description: A shot that the `burst` behaviour sets off when it touches something, or the ground.
    extends: shots
    fields:
      blast: {ref: shots, description: What it leaves in its place.}
      sound: {ref: sounds, description: Played when it bursts.}
    required: [blast]

  helpers:
    description: A companion that the `help` behaviour makes shoot at the nearest enemy ahead.
    extends: entities
    fields:
      shot: {ref: shots, description: What it fires.}
      rest: {type: number, minimum: 0.05, default: 1, description: Seconds between shots.}
    required: [shot]

  guards:
    description: A child of the duck that takes one hit in its place, and is then spent.
    extends: entities
    fields:
      last_resort: {type: boolean, default: false, description: It takes only the hit that would end the flight.}
      renews: {type: boolean, default: false, description: It is whole again at each new level.}
      grace: {type: number, minimum: 0, default: 0, description: Seconds added to the duck's grace after that hit.}
      spawn: {ref: entities, description: Spawned as the duck's child when it is spent.}
      particles: {ref: particles, description: What bursts from it.}
      sound: {ref: sounds, description: Played when it is spent.}
