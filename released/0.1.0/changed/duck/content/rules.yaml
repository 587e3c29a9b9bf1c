rules:
  main:
    difficulty: normal
    hearts: 3
    grace: 1.6 # seconds
    ground: 650 # pixels from the top
    metre: 50 # pixels
    lane_speed: 150 # pixels a second
    lead_in: 300 # pixels
    build_up: 5000
    calm: 1000
    formation_chance: 0.45
    gift_every: 7 # beats
    loot: loot
    most_loot: 15
    boss_delay: 2.2 # seconds
    level_delay: 3.5
    fall_time: 1.3
    report_every: 0.25
    lap: {speed: 0.15, density: 0.1, aggression: 0.25, boss_health: 0.3, score: 0.5}
    most_laps: 5

starts:
  level_1: {scene: play, options: {level: "duck:level_1"}}
  level_2: {scene: play, options: {level: "duck:level_2"}}
  level_3: {scene: play, options: {level: "duck:level_3"}}
  level_4: {scene: play, options: {level: "duck:level_4"}}
  boss_1: {scene: play, options: {level: "duck:level_1", boss: true}}
  boss_2: {scene: play, options: {level: "duck:level_2", boss: true}}
  boss_3: {scene: play, options: {level: "duck:level_3", boss: true}}
  boss_4: {scene: play, options: {level: "duck:level_4", boss: true}}
