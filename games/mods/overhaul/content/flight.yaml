# A behaviour's numbers go in a field of the same name, where other mods can patch them.
kinds:
  "duck:ducks":
    fields:
      flap:
        type: object
        default: {}
        description: Falls, unless it flaps. Speeds are pixels a second.
        properties:
          lift: {type: number, minimum: 0, default: 520, description: The speed upwards that a flap gives.}
          gravity: {type: number, minimum: 0, default: 1450, description: Pixels a second squared.}
          glide: {type: number, minimum: 0, default: 70, description: How fast it sinks while Fly up is held.}
          fall: {type: number, minimum: 0, default: 560, description: How fast it falls at most.}
          dive: {type: number, minimum: 0, default: 900, description: How fast it drops while Fly down is held.}
          bounce: {type: number, minimum: 0, default: 680, description: The speed upwards after a stomp.}
          wait: {type: number, minimum: 0, default: 3, description: Seconds for which it hovers before the first flap.}

patches:
  # One part of the pilot is replaced. If this mod should fail, Duck's own comes back.
  - target: ducks/duck:player
    set: {pilot_parts.steer: flap}
    add: {lean: 8}

  # A duck that bobs needs more room between obstacles.
  - target: difficulties/duck:*
    add: {gap: 30}

stats:
  stomps: {name: Stomps, hidden: true}

achievements:
  heavy_feet: {name: Heavy Feet, description: Stomp on 10 enemies., stat: stomps, goal: 10, sprite: plate}
