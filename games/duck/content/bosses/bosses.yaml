# Sizes are pixels, speeds pixels a second, and times seconds.
bosses:
  # What a new boss extends.
  boss:
    abstract: true
    tags: [threat, enemy, boss]
    layer: 2
    size: 260
    collider: {radius: 82}
    behaviours: [hover, attack]
    hover: {x: 1070, sway: 150, period: 6}
    music: boss
    rest: 1.4
    drops: [{id: prize_heart}]

  queen_wasp:
    extends: boss
    name: Queen Wasp
    sprite: queen_wasp
    health: 50
    score: 500
    coins: 15
    attacks: [sting_fan, swarm]
    phases:
      - {id: angry, below: 0.65, attacks: [charge, sting_fan, swarm], rest: 1.1}
      - {id: furious, below: 0.3, attacks: [sting_storm, charge], rest: 0.9}

  old_owl:
    extends: boss
    name: Old Owl
    sprite: old_owl
    health: 65
    score: 800
    coins: 20
    attacks: [feather_wall, feather_fan]
    phases:
      - {id: angry, below: 0.65, attacks: [bats, feather_wall, charge], rest: 1}
      - {id: furious, below: 0.3, attacks: [feather_walls, feather_fan, charge], rest: 0.8}

  robo_goose:
    extends: boss
    name: Robo Goose
    sprite: robo_goose
    health: 80
    score: 1200
    coins: 25
    rest: 1.2
    attacks: [laser_burst, ray]
    phases:
      - {id: angry, below: 0.65, attacks: [laser_sweep, ray, laser_burst], rest: 0.9}
      - {id: furious, below: 0.3, attacks: [rays, laser_sweep, charge], rest: 0.7}

  thunderbird:
    extends: boss
    name: Thunderbird
    sprite: thunderbird
    health: 100
    score: 2000
    coins: 30
    rest: 1.1
    attacks: [thunder, spark_rings]
    phases:
      - {id: angry, below: 0.7, attacks: [spark_walls, thunder, charge], rest: 0.8}
      - {id: furious, below: 0.35, attacks: [tempest, spark_rings, charge, spark_walls], rest: 0.6}
