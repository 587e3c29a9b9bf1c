sprites:
  ember: &hero
    file: ember.png
    sheet: {columns: 4}
    origin: [0.5, 0.625]
    animations:
      idle: {frames: [0, 1], fps: 2}
      walk: {frames: [2, 3], fps: 8}
  frost: {<<: *hero, file: frost.png}

  slime: &monster
    file: slime.png
    sheet: {columns: 3}
    animations:
      walk: {frames: [0, 1, 2, 1], fps: 7}
  bat: {<<: *monster, file: bat.png}
  skeleton: {<<: *monster, file: skeleton.png}
  ghost: {<<: *monster, file: ghost.png}
  hound: {<<: *monster, file: hound.png}
  ogre: {<<: *monster, file: ogre.png}
  king:
    file: king.png
    sheet: {columns: 3}
    animations:
      walk: {frames: [0, 1], fps: 3}
      cast: {frames: [2, 0], fps: 5}
  curse:
    file: curse.png
    sheet: {columns: 2}
    animations:
      fly: {frames: [0, 1], fps: 5}

  bolt:
    file: bolt.png
    sheet: {columns: 2}
    animations:
      fly: {frames: [0, 1], fps: 14}
  blade: blade.png
  axe: axe.png
  lightning:
    file: lightning.png
    sheet: {columns: 3}
    origin: [0.5, 1] # It is placed by where it lands.
    animations:
      strike: {frames: [0, 1, 2], fps: 14, loop: false}

  gem:
    file: gem.png
    sheet: {columns: 6}
    animations:
      small: {frames: [0, 0, 0, 1], fps: 5}
      medium: {frames: [2, 2, 2, 3], fps: 5}
      large: {frames: [4, 4, 4, 5], fps: 5}
  heart: heart.png
  skull: skull.png

particles:
  dust: {shape: square, count: 4, size: 3, speed: [20, 50], life: [0.2, 0.35], colors: [bone, stone], layer: 3}
  sparkle: {shape: square, count: 30, size: 3, speed: [50, 130], drag: 3, colors: [bone, gold], layer: 5}
