sounds:
  bolt:
    pitch_variation: 1
    layers: [{wave: triangle, note: A5, slide: -12, volume: 0.4, envelope: {decay: 0.1}}]
  whirl:
    pitch_variation: 2
    layers: [{wave: noise, volume: 0.6, envelope: {attack: 0.05, decay: 0.2}, filter: {mode: bandpass, cutoff: 900, sweep_to: 3500}}]
  bell:
    layers: [{note: D4, volume: 0.6, fm: {ratio: 2.76, depth: 1.5, decay: 0.4}, envelope: {decay: 0.8}}]
  thunder:
    pitch_variation: 2
    layers: [{wave: noise, volume: 0.7, envelope: {decay: 0.35}, filter: {cutoff: 5000, sweep_to: 300}}]
  defeat:
    pitch_variation: 3
    layers: [{wave: square, note: A3, slide: -14, volume: 0.15, envelope: {decay: 0.06}, filter: {cutoff: 1400}}]
  gem:
    pitch_variation: 2
    layers: [{note: A6, volume: 0.25, envelope: {decay: 0.09}}]
  heal:
    layers: [{wave: triangle, notes: F5 A5 C6, length: 0.06, envelope: {decay: 0.2}}]
  hurt:
    layers:
      - {wave: saw, note: E3, slide: -10, volume: 0.8, envelope: {decay: 0.2}, filter: {cutoff: 1500}}
      - {wave: noise, volume: 0.5, envelope: {decay: 0.08}}
  level:
    layers: [{wave: triangle, notes: D5 F#5 A5 D6, length: 0.07, envelope: {decay: 0.35}}]
    echo: {time: 0.14}
  warning:
    layers: [{wave: saw, notes: D3:2 A2:4, length: 0.12, volume: 0.7, filter: {cutoff: 700}, envelope: {sustain: 0.7}}]
  cast:
    layers: [{wave: saw, note: D3, slide: 14, volume: 0.6, envelope: {attack: 0.5, decay: 0.4}, filter: {cutoff: 1200}}]
  lost:
    layers: [{wave: square, notes: A4 F4 D4 C#4:3, length: 0.16, volume: 0.5, filter: {cutoff: 1400}}]
  won:
    layers: [{wave: triangle, notes: D5 F#5 A5 . F#5 A5+D6:4, length: 0.11, envelope: {decay: 0.7}}]
    echo: {time: 0.2}

music:
  night:
    tempo: 126
    steps_per_beat: 2
    volume: 0.6
    instruments:
      tune: {echo: 0.3, layers: [{wave: triangle, volume: 0.7, envelope: {decay: 0.6}}]}
      bass: {layers: [{wave: saw, volume: 0.7, filter: {cutoff: 420}, envelope: {decay: 0.22}}]}
      kick: {layers: [{note: 140, slide: -20, slide_time: 0.07, volume: 1.2, envelope: {decay: 0.15}}]}
    patterns:
      march: D2 D2 D3 D2 D2 D3 D2 A2
    sections:
      creep:
        bass: march march march-4 march-5
        kick: x...
      chase:
        tune: D5:2 F5 A5 G5:2 F5 E5 | F5:2 D5:2 A4:4 | Bb4:2 D5 F5 G5:2 F5 D5 | E5:2 C#5:2 A4:4
        bass: march march march-4 march-5
        kick: x.o.
    order: [creep, chase, chase]
