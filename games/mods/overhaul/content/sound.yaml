# Times are seconds, and slides and pitch variations are semitones.
sounds:
  clank:
    pitch_variation: 1
    layers:
      - {note: G5, volume: 0.4, fm: {ratio: 2.76, depth: 1.2}, envelope: {decay: 0.35}}
      - {wave: noise, volume: 0.3, envelope: {decay: 0.05}}
  stomp:
    pitch_variation: 1
    layers:
      - {wave: triangle, note: G3, slide: 19, volume: 0.6, envelope: {attack: 0.005, decay: 0.2}}
  reload:
    layers:
      - {wave: triangle, notes: D5 G5 B5, length: 0.04, volume: 0.4, envelope: {decay: 0.1}}
  empty:
    layers:
      - {wave: square, note: 150, slide: -5, volume: 0.4, envelope: {decay: 0.06}}
