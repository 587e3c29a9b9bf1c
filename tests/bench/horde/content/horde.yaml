kinds:
  enemies:
    extends: entities
    fields:
      r: {type: number, description: Its radius in pixels.}
      pace: {type: number, description: Pixels a second.}

# A row of enemies.png for each sort.
sprites:
  enemy:
    file: enemies.png
    sheet: {columns: 4, rows: 5}
    animations:
      imp: {frames: [0, 1, 2, 3], fps: 8}
      bat: {frames: [4, 5, 6, 7], fps: 8}
      slime: {frames: [8, 9, 10, 11], fps: 8}
      skull: {frames: [12, 13, 14, 15], fps: 8}
      ogre: {frames: [16, 17, 18, 19], fps: 8}

entities:
  hero: {tags: [hero]}

enemies:
  imp: {sprite: enemy, tags: [enemy], animation: imp, r: 6, pace: 50, collider: {radius: 6}}
  bat: {sprite: enemy, tags: [enemy], animation: bat, r: 7, pace: 45, collider: {radius: 7}}
  slime: {sprite: enemy, tags: [enemy], animation: slime, r: 8, pace: 40, collider: {radius: 8}}
  skull: {sprite: enemy, tags: [enemy], animation: skull, r: 9, pace: 35, collider: {radius: 9}}
  ogre: {sprite: enemy, tags: [enemy], animation: ogre, r: 10, pace: 30, collider: {radius: 10}}

  # The same five, which need no script.
  native_imp:
    extends: imp
    sort: y
    motion: {speed: 50, seek: &seek {tag: hero}, separate: &separate {tag: enemy, strength: 20}, flip: true}
  native_bat: {extends: bat, sort: y, motion: {speed: 45, seek: *seek, separate: *separate, flip: true}}
  native_slime: {extends: slime, sort: y, motion: {speed: 40, seek: *seek, separate: *separate, flip: true}}
  native_skull: {extends: skull, sort: y, motion: {speed: 35, seek: *seek, separate: *separate, flip: true}}
  native_ogre: {extends: ogre, sort: y, motion: {speed: 30, seek: *seek, separate: *separate, flip: true}}

starts:
  grid: {scene: grid}
  queries: {scene: queries}
  native: {scene: native}
