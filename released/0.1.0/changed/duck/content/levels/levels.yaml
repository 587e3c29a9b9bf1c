# Lengths are metres, speeds pixels a second, and spacings pixels. Pickups add themselves with `appears`.
levels:
  level_1:
    name: Buttercup Meadow
    order: 1
    music: meadow
    scenery: {far: meadow_far, mid: meadow_mid, near: meadow_near, ground: meadow_ground}
    weather: petals
    length: 240
    speed: 300
    spacing: 440
    boss: queen_wasp
    spawns:
      - {id: wasp, weight: 4}
      - {id: crow, weight: 2}
      - {id: frog, weight: 2}
      - {id: pine, weight: 3}
      - {id: balloon, weight: 3}
      - {id: storm_cloud, weight: 2}

  level_2:
    name: Whispering Woods
    order: 2
    music: forest
    scenery: {far: forest_far, mid: forest_mid, near: forest_near, ground: forest_ground}
    weather: fireflies
    length: 280
    speed: 320
    spacing: 420
    boss: old_owl
    spawns:
      - {id: bat, weight: 3}
      - {id: spider, weight: 3}
      - {id: frog, weight: 2}
      - {id: wasp, weight: 1}
      - {id: hawk, weight: 1}
      - {id: pine, weight: 4}
      - {id: crate, weight: 3}
      - {id: saw, weight: 2}

  level_3:
    name: Clockwork City
    order: 3
    music: city
    scenery: {far: city_far, mid: city_mid, near: city_near, ground: city_ground}
    length: 310
    speed: 340
    spacing: 410
    boss: robo_goose
    spawns:
      - {id: drone, weight: 3}
      - {id: crow, weight: 3}
      - {id: puffer, weight: 2}
      - {id: bat, weight: 2}
      - {id: tower, weight: 4}
      - {id: saw, weight: 3}
      - {id: crate, weight: 2}
      - {id: balloon, weight: 1}

  level_4:
    name: Thunder Peaks
    order: 4
    music: peaks
    scenery: {far: peaks_far, mid: peaks_mid, near: peaks_near, ground: peaks_ground}
    weather: snow
    length: 340
    speed: 360
    spacing: 400
    boss: thunderbird
    spawns:
      - {id: hawk, weight: 3}
      - {id: puffer, weight: 3}
      - {id: crow, weight: 2}
      - {id: drone, weight: 1}
      - {id: wasp, weight: 2}
      - {id: storm_cloud, weight: 5}
      - {id: pine, weight: 3}
      - {id: saw, weight: 2}
