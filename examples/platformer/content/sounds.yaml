sounds:
  jump:
    pitch_variation: 0.7
    layers: [{wave: square, note: D4, slide: 12, volume: 0.5, envelope: {decay: 0.16}, filter: {cutoff: 2200}}]
  coin:
    pitch_variation: 0.4
    layers: [{wave: triangle, notes: A5 E6, length: 0.06, envelope: {decay: 0.25}}]
  stomp:
    layers:
      - {note: A3, slide: -18, volume: 1.4, envelope: {decay: 0.16}}
      - {wave: noise, volume: 0.5, envelope: {decay: 0.07}, filter: {cutoff: 1400}}
  swipe:
    pitch_variation: 1
    layers:
      - {wave: noise, envelope: {attack: 0.04, decay: 0.14}, filter: {mode: bandpass, cutoff: 900, sweep_to: 4500}}
      - {wave: triangle, note: A4, slide: 10, volume: 0.3, envelope: {attack: 0.03, decay: 0.1}}
  smash:
    layers:
      - {wave: square, note: E3, slide: -14, volume: 0.4, envelope: {decay: 0.1}, filter: {cutoff: 1200}}
      - {wave: noise, volume: 0.8, envelope: {decay: 0.2}, filter: {cutoff: 3000, sweep_to: 500}}
  hurt:
    layers: [{wave: square, notes: G4 Eb4 C4 F#3, length: 0.08, volume: 0.5, filter: {cutoff: 1600}}]
  flag:
    layers: [{wave: triangle, notes: C5 E5 G5 . E5 G5+C6:3, length: 0.09, envelope: {decay: 0.5}}]
    echo: {time: 0.18}
  hoot:
    pitch_variation: 2
    layers: [{wave: triangle, notes: E4 G4 . E4 A4 G4 . D4 E4, length: 0.07, volume: 0.6, envelope: {decay: 0.08}}]
  hum:
    layers: [{wave: saw, note: A1, volume: 0.6, filter: {cutoff: 320}, envelope: {sustain: 1}}]
