kinds:
  waves:
    description: A part of the night, which lasts until the next one begins.
    fields:
      from: {type: number, minimum: 0, description: The second at which it begins.}
      warning: {type: string, cosmetic: true, description: Is shown as it begins.}
      alive: {type: integer, minimum: 0, description: Enemies come until there are this many.}
      rate: {type: number, minimum: 0, description: The most that come in a second.}
      toughness: {type: number, default: 1, description: Multiplies their health.}
      boss: {ref: enemies, description: Comes as it begins.}
      spawns:
        type: array
        minItems: 1
        items:
          type: object
          properties:
            id: {ref: enemies}
            weight: {type: number, default: 1}
          required: [id]
    required: [from, alive, rate, spawns]

waves:
  dusk:
    from: 0
    warning: Gather gems to grow stronger
    alive: 30
    rate: 2.5
    spawns: [{id: slime}]
  wings:
    from: 25
    warning: Bats leave the trees
    alive: 80
    rate: 5
    spawns: [{id: slime, weight: 2}, {id: bat}]
  bones:
    from: 60
    warning: The graves open
    alive: 180
    rate: 9
    spawns: [{id: slime, weight: 2}, {id: bat}, {id: skeleton, weight: 2}]
  hunt:
    from: 100
    warning: Hounds have your scent
    alive: 350
    rate: 17
    toughness: 1.3
    spawns: [{id: slime, weight: 3}, {id: skeleton, weight: 3}, {id: hound}]
  mist:
    from: 140
    warning: Ghosts rise from the mist
    alive: 600
    rate: 28
    toughness: 1.7
    spawns: [{id: slime, weight: 2}, {id: bat}, {id: skeleton}, {id: ghost, weight: 2}]
  giants:
    from: 180
    warning: The ground shakes
    alive: 1000
    rate: 50
    toughness: 2.2
    spawns: [{id: slime, weight: 12}, {id: skeleton, weight: 8}, {id: hound, weight: 2}, {id: ogre}]
  flood:
    from: 220
    warning: The whole moor wakes
    alive: 1500
    rate: 120
    toughness: 2.6
    spawns: &everything
      - {id: slime, weight: 14}
      - {id: skeleton, weight: 8}
      - {id: ghost, weight: 6}
      - {id: bat, weight: 4}
      - {id: hound, weight: 2}
      - {id: ogre}
  midnight:
    from: 260
    warning: The darkest hour
    alive: 2000
    rate: 300
    toughness: 3
    spawns: *everything
  king:
    from: 300
    warning: The Barrow King is here
    alive: 1500
    rate: 120
    toughness: 3
    boss: king
    spawns: *everything
