entities:
  moor:
    tags: [obstacle] # Only the tiles that have a collision shape in Tiled are solid.
    map: {file: map/moor.tmx, layers: {Treetops: {layer: 3}}}

# A run's options are the `seconds` already gone, the party's `level`, how many `heroes` there are at least, and the
# full id of the `weapon` that they start with.
starts:
  dusk: {scene: play, options: {}}
  crowd: {scene: play, options: {seconds: 260, level: 40, heroes: 2}}
  king: {scene: play, options: {seconds: 300, level: 40}}
