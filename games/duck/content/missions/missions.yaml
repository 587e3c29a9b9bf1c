# Missions are dealt in order. The early ones teach a move each, and the rest mix feats with totals.
# A total takes about five short flights, so that one of three is always nearly done. The hardest feats come last.
missions:
  # What a mission with another goal extends.
  far: {abstract: true, text: mission_far, sprite: icon_dash, event: flew, amount: distance, one_flight: true}
  miles: {abstract: true, text: mission_miles, sprite: sun, event: flew, amount: distance}
  unhurt: {abstract: true, text: mission_unhurt, extends: far, sprite: heart, reset_by: duck_hurt}
  quiet: {abstract: true, text: mission_quiet, extends: far, sprite: balloon, reset_by: ability_used}
  points: {abstract: true, text: mission_points, sprite: rank_star, event: flew, amount: score, one_flight: true}
  purse: {abstract: true, text: mission_purse, sprite: coin, event: coin_collected, amount: value, one_flight: true}
  savings: {abstract: true, text: mission_savings, sprite: coin, event: coin_collected, amount: value}
  hearts:
    {abstract: true, text: mission_hearts, sprite: heart, event: pickup_collected,
     where: {def: ["duck:heart", "duck:prize_heart"]}}
  hunt: {abstract: true, text: mission_hunt, sprite: icon_shot, event: enemy_defeated, one_flight: true}
  streak: {abstract: true, text: mission_streak, extends: hunt, sprite: heart, reset_by: duck_hurt}
  quacks:
    {abstract: true, text: mission_quacks, sprite: icon_quack, event: enemy_defeated,
     where: {by: ["duck:shockwave", "duck:golden_wave"]}}
  bowling:
    {abstract: true, text: mission_bowling, sprite: icon_dash, event: enemy_defeated,
     where: {by: ["duck:player", "duck:ram"]}}
  dashes: {abstract: true, text: mission_dashes, sprite: icon_dash, event: ability_used, where: {def: ["duck:dash"]}}
  speeds:
    {abstract: true, text: mission_speeds, sprite: power_speed, event: power_up_used, where: {def: ["duck:speed"]}}
  immunities:
    {abstract: true, text: mission_immunities, sprite: power_immunity, event: power_up_used,
     where: {def: ["duck:immunity"]}}
  bosses: {abstract: true, text: mission_bosses, sprite: trophy, event: boss_defeated}
  wasps: {abstract: true, text: mission_wasps, sprite: wasp, event: enemy_defeated, where: {def: ["duck:wasp"]}}
  crows: {abstract: true, text: mission_crows, sprite: crow, event: enemy_defeated, where: {def: ["duck:crow"]}}
  frogs: {abstract: true, text: mission_frogs, sprite: frog, event: enemy_defeated, where: {def: ["duck:frog"]}}
  bats: {abstract: true, text: mission_bats, sprite: bat, event: enemy_defeated, where: {def: ["duck:bat"]}}
  spiders: {abstract: true, text: mission_spiders, sprite: spider, event: enemy_defeated, where: {def: ["duck:spider"]}}
  drones: {abstract: true, text: mission_drones, sprite: drone, event: enemy_defeated, where: {def: ["duck:drone"]}}
  hawks: {abstract: true, text: mission_hawks, sprite: hawk, event: enemy_defeated, where: {def: ["duck:hawk"]}}
  puffers: {abstract: true, text: mission_puffers, sprite: puffer, event: enemy_defeated, where: {def: ["duck:puffer"]}}
  daily: {abstract: true, extends: miles, text: mission_daily, options: {mode: [daily]}}
  hard: {abstract: true, extends: far, text: mission_hard, options: {difficulty: ["duck:hard", "duck:insane"]}}
  insane: {abstract: true, extends: far, text: mission_insane, options: {difficulty: ["duck:insane"]}}

  far_1: {order: 10, stars: 1, extends: far, goal: 100}
  purse_1: {order: 20, stars: 1, extends: purse, goal: 25}
  wasps_1: {order: 30, stars: 1, extends: wasps, goal: 10}
  dashes_1: {order: 40, stars: 1, extends: dashes, goal: 5}
  speeds_1: {order: 50, stars: 1, extends: speeds, goal: 2}
  quacks_1: {order: 60, stars: 1, extends: quacks, goal: 3}
  points_1: {order: 70, stars: 1, extends: points, goal: 600}
  unhurt_1: {order: 80, stars: 1, extends: unhurt, goal: 120}
  crows_1: {order: 90, stars: 1, extends: crows, goal: 10}
  queen_wasp:
    {order: 100, stars: 2, text: mission_queen_wasp, sprite: queen_wasp, event: boss_defeated,
     where: {def: ["duck:queen_wasp"]}}
  quiet_1: {order: 110, stars: 1, extends: quiet, goal: 80}
  savings_1: {order: 120, stars: 1, extends: savings, goal: 400}
  daily_1: {order: 130, stars: 2, extends: daily, goal: 400}
  scatter:
    {order: 140, stars: 1, text: mission_scatter, sprite: upgrade_spread, event: enemy_defeated, upgrade: scatter,
     goal: 80}
  frogs_1: {order: 150, stars: 1, extends: frogs, goal: 15}
  bowling_1: {order: 160, stars: 2, extends: bowling, goal: 4}
  far_2: {order: 170, stars: 2, extends: far, goal: 500}
  immunities_1: {order: 180, stars: 1, extends: immunities, goal: 3}
  bats_1: {order: 190, stars: 1, extends: bats, goal: 20}
  hunt_1: {order: 200, stars: 2, extends: hunt, goal: 50}
  miles_1: {order: 210, stars: 1, extends: miles, goal: 2000}
  purse_2: {order: 220, stars: 2, extends: purse, goal: 120}
  spiders_1: {order: 230, stars: 1, extends: spiders, goal: 8}
  needle:
    {order: 240, stars: 2, text: mission_needle, sprite: upgrade_needle, event: enemy_defeated, upgrade: needle,
     goal: 120}
  hearts_1: {order: 250, stars: 1, extends: hearts, goal: 4}
  quacks_2: {order: 260, stars: 1, extends: quacks, goal: 15}
  points_2: {order: 270, stars: 2, extends: points, goal: 2000}
  wasps_2: {order: 280, stars: 1, extends: wasps, goal: 120}
  hard_1: {order: 290, stars: 2, extends: hard, goal: 250}
  bosses_1: {order: 300, stars: 2, extends: bosses, goal: 3}
  savings_2: {order: 310, stars: 1, extends: savings, goal: 700}
  streak_1: {order: 320, stars: 2, extends: streak, goal: 25}
  speeds_2: {order: 330, stars: 1, extends: speeds, goal: 6}
  crows_2: {order: 340, stars: 1, extends: crows, goal: 25}
  old_owl:
    {order: 350, stars: 3, text: mission_old_owl, sprite: old_owl, event: boss_defeated, where: {def: ["duck:old_owl"]}}
  dashes_2: {order: 360, stars: 1, extends: dashes, goal: 25}
  bomb: {order: 370, stars: 2, text: mission_bomb, sprite: upgrade_egg, event: enemy_defeated, upgrade: bomb, goal: 150}
  frogs_2: {order: 380, stars: 1, extends: frogs, goal: 25}
  unhurt_2: {order: 390, stars: 2, extends: unhurt, goal: 200}
  daily_2: {order: 400, stars: 2, extends: daily, goal: 1500}
  bats_2: {order: 410, stars: 2, extends: bats, goal: 35}
  quiet_2: {order: 420, stars: 2, extends: quiet, goal: 140}
  immunities_2: {order: 430, stars: 2, extends: immunities, goal: 5}
  miles_2: {order: 440, stars: 2, extends: miles, goal: 3000}
  purse_3: {order: 450, stars: 2, extends: purse, goal: 170}
  bowling_2: {order: 460, stars: 2, extends: bowling, goal: 10}
  wasps_3: {order: 470, stars: 2, extends: wasps, goal: 160}
  drones_1: {order: 480, stars: 2, extends: drones, goal: 6}
  quacks_3: {order: 490, stars: 2, extends: quacks, goal: 30}
  savings_3: {order: 500, stars: 2, extends: savings, goal: 900}
  far_3: {order: 510, stars: 3, extends: far, goal: 800}
  spiders_2: {order: 520, stars: 2, extends: spiders, goal: 12}
  boomerang:
    {order: 530, stars: 2, text: mission_boomerang, sprite: upgrade_boomerang, event: enemy_defeated, upgrade: boomerang,
     goal: 180}
  hearts_2: {order: 540, stars: 2, extends: hearts, goal: 6}
  insane_1: {order: 550, stars: 3, extends: insane, goal: 120}
  crows_3: {order: 560, stars: 2, extends: crows, goal: 30}
  bosses_2: {order: 570, stars: 2, extends: bosses, goal: 5}
  points_3: {order: 580, stars: 3, extends: points, goal: 3000}
  speeds_3: {order: 590, stars: 2, extends: speeds, goal: 8}
  frogs_3: {order: 600, stars: 2, extends: frogs, goal: 35}
  puffers_1: {order: 610, stars: 2, extends: puffers, goal: 6}
  daily_3: {order: 620, stars: 2, extends: daily, goal: 2500}
  dashes_3: {order: 630, stars: 2, extends: dashes, goal: 40}
  hunt_2: {order: 640, stars: 3, extends: hunt, goal: 80}
  bats_3: {order: 650, stars: 2, extends: bats, goal: 45}
  miles_3: {order: 660, stars: 2, extends: miles, goal: 4000}
  hawks_1: {order: 670, stars: 2, extends: hawks, goal: 6}
  wasps_4: {order: 680, stars: 2, extends: wasps, goal: 200}
  firefly:
    {order: 690, stars: 2, text: mission_firefly, sprite: upgrade_seeker, event: enemy_defeated, upgrade: firefly,
     goal: 250}
  hard_2: {order: 700, stars: 3, extends: hard, goal: 500}
  savings_4: {order: 710, stars: 2, extends: savings, goal: 1200}
  immunities_3: {order: 720, stars: 2, extends: immunities, goal: 7}
  streak_2: {order: 730, stars: 3, extends: streak, goal: 45}
  quacks_4: {order: 740, stars: 2, extends: quacks, goal: 45}
  bosses_3: {order: 750, stars: 3, extends: bosses, goal: 7}
  robo_goose:
    {order: 760, stars: 3, text: mission_robo_goose, sprite: robo_goose, event: boss_defeated,
     where: {def: ["duck:robo_goose"]}}
  bowling_3: {order: 770, stars: 2, extends: bowling, goal: 15}
  spiders_3: {order: 780, stars: 2, extends: spiders, goal: 20}
  purse_4: {order: 790, stars: 3, extends: purse, goal: 280}
  daily_4: {order: 800, stars: 3, extends: daily, goal: 4000}
  drones_2: {order: 810, stars: 3, extends: drones, goal: 20}
  unhurt_3: {order: 820, stars: 3, extends: unhurt, goal: 400}
  miles_4: {order: 830, stars: 3, extends: miles, goal: 6000}
  puffers_2: {order: 840, stars: 3, extends: puffers, goal: 20}
  points_4: {order: 850, stars: 3, extends: points, goal: 6000}
  hawks_2: {order: 860, stars: 3, extends: hawks, goal: 20}
  insane_2: {order: 870, stars: 3, extends: insane, goal: 400}
  hunt_3: {order: 880, stars: 3, extends: hunt, goal: 130}
  far_4: {order: 890, stars: 3, extends: far, goal: 1500}
  thunderbird:
    {order: 900, stars: 3, text: mission_thunderbird, sprite: thunderbird, event: boss_defeated,
     where: {def: ["duck:thunderbird"]}}
