# The kinds of thing that the duck meets and uses. A field that is named after a behaviour configures it.
kinds:
  "base:entities":
    fields:
      scrolls:
        type: number
        description: >-
          The share of the level's speed at which it is carried to the left, besides its own motion: 1 keeps it
          still against the ground.
      appears:
        type: object
        description: Adds it to levels' spawn tables. A level that lists it under `spawns` keeps its own weight.
        properties:
          weight: {type: number, minimum: 0, default: 1, description: "How often it is picked, beside the other entries."}
          levels: {type: array, items: {ref: levels}, description: Where it turns up; everywhere when left out.}
      anchor:
        type: string
        enum: [air, ground, sky]
        description: "Where a level puts it: in the `air` (when left out), on the `ground`, or hanging from the `sky`."

  "base:obstacles":
    fields:
      clearance:
        type: number
        minimum: 0
        default: 0
        description: >-
          Pixels that it strays up or down, by which it is kept farther from the lane. Its size, and its motion's
          `wave` and `orbit`, are already allowed for.

  "base:enemies":
    fields:
      group:
        type: object
        default: {}
        description: How many come at once.
        properties:
          count: {type: integer, minimum: 1, maximum: 20, default: 1, description: How many.}
          delay: {type: number, minimum: 0, default: 0.25, description: Seconds from one to the next.}
      attacks:
        type: array
        items: {ref: attacks}
        default: []
        description: What the `attack` behaviour does, in turn.
      rest: {type: number, minimum: 0, default: 1.5, description: Seconds between attacks. The first waits half as long.}
      chase:
        type: object
        default: {}
        description: Climbs or sinks towards the duck while it is ahead of it.
        properties:
          speed: {type: number, minimum: 0, default: 130, description: Pixels a second.}
          gives_up: {type: number, default: 130, description: Pixels from the duck at which it stops steering.}
      hover:
        type: object
        default: {}
        description: Flies to a station and stays there, swaying up and down.
        properties:
          x: {type: number, default: 1080, description: "The station, in pixels from the left."}
          sway: {type: number, minimum: 0, default: 150, description: Pixels above and below the middle of the sky.}
          period: {type: number, minimum: 0.1, default: 5, description: Seconds for one sway.}
          stay: {type: number, minimum: 0, description: Seconds until it flies off; it stays for good when left out.}
      dive:
        type: object
        default: {}
        description: "Stops near the edge, marks a line to the duck, then dives along it."
        properties:
          x: {type: number, default: 1130, description: "Where it stops, in pixels from the left."}
          windup: {type: number, minimum: 0, default: 0.8, description: Seconds for which the line shows.}
          speed: {type: number, minimum: 1, default: 900, description: Pixels a second.}
      hop:
        type: object
        default: {}
        description: "Crouches, then leaps from the ground."
        properties:
          height: {type: number, minimum: 0, default: 300, description: Pixels.}
          time: {type: number, minimum: 0.1, default: 1.2, description: Seconds in the air.}
          crouch: {type: number, minimum: 0, default: 0.5, description: Seconds on the ground.}
      dangle:
        type: object
        default: {}
        description: "Hangs by a thread, and lets itself down to the duck's height."
        properties:
          range: {type: number, minimum: 0, default: 620, description: Pixels from the duck at which it drops.}
          time: {type: number, minimum: 0, default: 0.7, description: Seconds that the drop takes.}

  bosses:
    description: An enemy that closes a level.
    extends: enemies
    fields:
      music: {ref: music, description: What plays during the fight.}
      phases:
        type: array
        default: []
        description: The phases after the first, in order. Each replaces the boss's `attacks` and `rest`.
        items:
          type: object
          properties:
            id: {type: string, description: A name by which a patch can pick this entry.}
            below: {type: number, minimum: 0, maximum: 1, description: The share of its health at which this begins.}
            attacks: {type: array, items: {ref: attacks}, description: What it does in turn.}
            rest: {type: number, minimum: 0, default: 1, description: Seconds between attacks.}
          required: [below, attacks]

  attacks:
    description: >-
      One move of an enemy or a boss. It is spawned as the attacker's child, and lasts until it is removed. Its
      behaviour, such as `volley`, `wall`, `beam` or `charge`, says what it does, and its `x` and `y` where it
      comes from.
    extends: entities
    fields:
      windup: {type: number, minimum: 0, default: 0.8, description: Seconds of warning before it strikes.}
      repeats: {type: integer, minimum: 1, default: 1, description: How many times it strikes.}
      interval: {type: number, minimum: 0, default: 0.3, description: Seconds after each strike.}
      swell: {type: number, minimum: 0, default: 1.12, description: The attacker's scale at the end of the windup.}
      mark: {ref: entities, description: "What a `wall`, `beam` or `charge` shows during the windup, where it will strike."}
      sound: {ref: sounds, description: Played at each strike.}
      shot: {ref: entities, description: "What a `volley`, `wall` or `beam` spawns."}
      count: {type: integer, minimum: 1, maximum: 100, default: 1, description: "Shots in one strike, before a `wall` is holed."}
      speed: {type: number, minimum: 0, default: 340, description: "Of the shots or the charge, in pixels a second."}
      aimed: {type: boolean, default: true, description: "Aims a `volley` at the duck, or else straight ahead."}
      spread: {type: number, default: 15, description: Degrees between the shots of a `volley`.}
      turn: {type: number, default: 0, description: Degrees that a `volley` turns with each strike.}
      gap: {type: number, minimum: 0, default: 220, description: "Pixels across the hole in a `wall`, or between beams."}
      upright: {type: boolean, default: false, description: "Makes a `beam` strike from above, not from the side."}

  shots:
    description: Something fired by the duck or at it.
    extends: entities
    fields:
      damage: {type: integer, minimum: 0, default: 1, description: How much it hurts.}
      pierces: {type: boolean, default: false, description: "It goes on after a hit, and a quack does not clear it."}

  pickups:
    description: Something that the duck collects by touching it.
    extends: entities
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      coins: {type: integer, minimum: 0, default: 0, description: Coins that it gives.}
      hearts: {type: integer, minimum: 0, default: 0, description: Hearts that it gives back.}
      score: {type: integer, default: 0, description: Points that it gives.}
      sound: {ref: sounds, description: Played when it is collected.}
      glow: {type: color, default: "#ffffff", description: "The colour of its sparkle, and of a power-up's aura."}

  power_ups:
    description: A pickup that changes the flight for a while. Unless it is `instant`, it waits in a button on the screen.
    extends: pickups
    fields:
      order: {type: number, default: 100, description: Buttons with a lower number come first.}
      action: {ref: actions, description: What fires it. Without one it is fired by a click.}
      instant: {type: boolean, default: false, description: Takes effect as soon as it is touched.}
      most: {type: integer, minimum: 1, default: 3, description: How many can be stored.}
      duration: {type: number, minimum: 0, default: 6, description: Seconds that it lasts.}
      warning: {type: number, minimum: 0, default: 1.5, description: Seconds before its end at which it warns.}
      start_sound: {ref: sounds, description: Played when it takes effect.}
      pace: {type: number, minimum: 0.1, default: 1, description: Multiplies the level's speed.}
      agility: {type: number, minimum: 0, default: 1, description: Multiplies the duck's speed.}
      recharge: {type: number, minimum: 0, default: 1, description: Multiplies how fast abilities cool down.}
      magnet: {type: number, minimum: 0, default: 0, description: Pulls in coins from this many pixels away.}
      immune: {type: boolean, default: false, description: "Nothing hurts the duck, and it bowls enemies over."}

  abilities:
    description: Something that the duck can always do, with a cooldown and a button on the screen.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      order: {type: number, default: 100, description: Buttons with a lower number come first.}
      sprite: {ref: sprites, description: The picture on its button.}
      action: {ref: actions, description: What fires it. Without one it is fired by a click.}
      cooldown: {type: number, minimum: 0, default: 1, description: Seconds until it can be used again.}
      repeats: {type: boolean, default: false, description: Fires again and again while its action is held.}
      spawn: {ref: entities, description: "What it spawns at the duck, whose behaviours give it its effect."}
      attached: {type: boolean, default: false, description: Makes what it spawns the duck's child.}
      quacks: {type: boolean, default: false, description: Opens the duck's beak.}
      sound: {ref: sounds, description: Played when it is used.}
    required: [sprite, spawn]

  dashes:
    description: A burst of speed that the `dash` behaviour gives the duck for its `lifetime`. Nothing hurts meanwhile.
    extends: entities
    fields:
      speed: {type: number, minimum: 0, default: 1200, description: Pixels a second.}

  ducks:
    description: The player. The one in use is `player`.
    extends: entities
    fields:
      speed: {type: number, minimum: 0, description: "Its top speed, in pixels a second."}
      response: {type: number, minimum: 0, description: "How fast it takes up a new speed: 10 is about a tenth of a second."}
      lean: {type: number, description: Degrees that it tips at top speed up or down.}
      margin: {type: number, minimum: 0, description: Pixels that it keeps from the screen's edges and the ground.}
      reach: {type: number, minimum: 0, description: Pixels within which it collects pickups.}
      pull: {type: number, minimum: 0, description: "How fast a magnet pulls coins, in pixels a second."}
      recoil: {type: number, minimum: 0, description: Pixels a second at which a hit knocks it away.}
      ram: {type: integer, minimum: 0, description: Damage to an enemy that it touches while dashing or immune.}
    required: [speed, response, lean, margin, reach, pull, recoil, ram]
