# Pickups ring like small bells, mostly on G and D, which are in the key of every piece of music.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  # Heard in long runs: nearly a pure tone, and over quickly.
  coin:
    pitch_variation: 0.25
    layers:
      - {notes: "D6? G6", length: 0.045, volume: 0.36, fm: {ratio: 2, depth: 0.35, decay: 0.06}, envelope: {decay: 0.2}}
      - {note: G5, volume: 0.18, envelope: {decay: 0.1}}
    reverb: {time: 0.5, volume: 0.1}

  heart:
    pitch_variation: 0.1
    layers:
      - {notes: G4 D5 G5 D6, length: 0.08, volume: 0.6, fm: {ratio: 1, depth: 1, decay: 0.3}, envelope: {attack: 0.01, decay: 0.6}}
      - {harmonics: [1, 0.4, 0.15], note: G2, notes: x.X, length: 0.08, slide: -3, volume: 0.45, envelope: {attack: 0.01, decay: 0.16}}
    reverb: {time: 1.1, volume: 0.25}

  # Three bubbles rise into the button.
  power_get:
    pitch_variation: 0.2
    layers:
      - {wave: triangle, notes: C5 F5 C6, length: 0.06, slide: 2, slide_time: 0.04, volume: 0.7, envelope: {decay: 0.24}}
      - {note: G6, delay: 0.18, detune: 0.1, volume: 0.24, envelope: {decay: 0.45}}
    echo: {time: 0.12, feedback: 0.25, volume: 0.2}

  power_speed:
    pitch_variation: 0.2
    layers:
      - {wave: square, notes: G4 C5 D5 G5 C6 D6 G6, length: 0.045, volume: 0.6, envelope: {decay: 0.2}, filter: {cutoff: 3000}}
      - wave: saw
        note: G2
        slide: 24
        detune: 0.15
        volume: 0.9
        envelope: {attack: 0.1, decay: 0.7}
        filter: {cutoff: 500, sweep_to: 3500, resonance: 0.4}
      - wave: noise
        detune: 1
        volume: 1.1
        envelope: {attack: 0.22, decay: 0.55}
        filter: {mode: bandpass, cutoff: 400, sweep_to: 4500, resonance: 0.5}
    reverb: {time: 0.9, volume: 0.18}

  power_immunity:
    pitch_variation: 0.1
    layers:
      - {notes: "G5 A5 D6 G6 A6 D7?", length: 0.06, volume: 0.4, fm: {ratio: 3, depth: 0.5, decay: 0.2}, envelope: {decay: 0.6}}
      - wave: triangle
        notes: G3+D4+G4+D5
        length: 0.45
        detune: 0.12
        volume: 0.26
        vibrato: {depth: 0.15, rate: 7}
        envelope: {attack: 0.14, sustain: 1, release: 0.6}
    reverb: {time: 1.6, volume: 0.3}

  # Starts as `power_speed` does, then goes flat and lets the air out.
  power_fake:
    pitch_variation: 0.3
    layers:
      - {wave: square, notes: G4 C5 Db5, length: 0.045, volume: 0.55, envelope: {decay: 0.16}, filter: {cutoff: 3000}}
      - wave: saw
        note: Db4
        delay: 0.14
        length: 0.45
        slide: -19
        slide_time: 1
        volume: 1
        vibrato: {depth: 1.2, rate: 13}
        envelope: {attack: 0.02, sustain: 0.8, release: 0.18}
        filter: {cutoff: 2000, sweep_to: 400, resonance: 0.55}

  power_ending:
    pitch_variation: 0.05
    layers:
      - {wave: triangle, notes: "D6 G5 . D6 G5 . D6? G5?", length: 0.075, volume: 0.65, envelope: {decay: 0.14}}
    reverb: {time: 0.6, volume: 0.12}
