# Speeds are pixels a second, times seconds, spreads and turns degrees, and gaps pixels.
attacks:
  volley: {abstract: true, behaviours: [volley], x: -80, sound: boss_attack}
  sting_fan: {extends: volley, shot: stinger, count: 3, spread: 16, speed: 380, repeats: 2, interval: 0.6}
  sting_storm: {extends: sting_fan, count: 5, spread: 15, repeats: 3}
  swarm: {extends: volley, shot: wasp, count: 3, spread: 18, aimed: false, speed: 110}
  feather_fan: {extends: volley, shot: feather, count: 5, spread: 13, speed: 400, repeats: 2, interval: 0.7}
  bats: {extends: volley, shot: bat, count: 3, spread: 40, aimed: false, speed: 100}
  laser_burst: {extends: volley, shot: laser, speed: 560, repeats: 5, interval: 0.22, sound: enemy_shot}
  laser_sweep:
    {extends: volley, shot: laser, count: 5, spread: 17, turn: 6, aimed: false, speed: 400, repeats: 4, interval: 0.45}
  spark_rings:
    {extends: volley, shot: spark, count: 22, spread: 16.4, turn: 8, aimed: false, speed: 360, repeats: 3, interval: 0.55}

  wall: {abstract: true, behaviours: [wall], mark: warning, count: 12, sound: boss_attack}
  feather_wall: {extends: wall, shot: feather, gap: 220, speed: 400}
  feather_walls: {extends: feather_wall, repeats: 3, interval: 1.1}
  spark_walls: {extends: wall, shot: spark, gap: 200, speed: 440, repeats: 2, interval: 1}

  ray:
    {behaviours: [beam], x: -100, y: -60, shot: beam, mark: beam_mark, windup: 0.9, interval: 0.5, sound: boss_attack}
  rays: {extends: ray, repeats: 3, interval: 1.3}
  thunder: {extends: ray, shot: lightning, mark: lightning_mark, upright: true, repeats: 3, interval: 0.8}
  tempest: {extends: thunder, count: 3, gap: 280, interval: 1.2}

  charge: {behaviours: [charge], mark: charge_mark, windup: 1.1, speed: 1250, sound: dive}
