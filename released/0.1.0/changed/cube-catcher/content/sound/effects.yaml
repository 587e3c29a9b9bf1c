# Everything is in F major. `catch` is an F, so raised along the pentatonic scale it stays in key.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  drop:
    pitch_variation: 1.5
    layers:
      - {note: F3, slide: 12, slide_time: 0.08, volume: 1.2, envelope: {attack: 0.003, decay: 0.14}}
      - {wave: triangle, note: C5, volume: 0.25, envelope: {attack: 0.002, decay: 0.04}}

  # Heard hundreds of times: a pop, a wooden note, and the pieces rattling away.
  catch:
    pitch_variation: 0.05
    layers:
      - {id: pop, note: F4, slide: -17, slide_time: 0.06, volume: 0.8, envelope: {attack: 0.001, decay: 0.09}}
      - {id: bar, note: F5, volume: 1.1, fm: {ratio: 4, depth: 1.3, decay: 0.05}, envelope: {attack: 0.002, decay: 0.36}}
      - {id: crack, wave: noise, volume: 0.8, envelope: {attack: 0.001, decay: 0.05}, filter: {mode: bandpass, cutoff: 2600}}
      - {id: pieces, notes: "C6 F6? C7? F6?", length: 0.04, delay: 0.05, detune: 0.1, volume: 0.25, envelope: {attack: 0.001, decay: 0.07}}
    reverb: {time: 0.7, volume: 0.15}

  prism:
    pitch_variation: 0.05
    layers:
      - {notes: F5 A5 C6 F6 A6 C7, length: 0.045, detune: 0.08, volume: 0.5, fm: {ratio: 3, depth: 0.7, decay: 0.15}, envelope: {decay: 0.5}}
    echo: {time: 0.14, volume: 0.25}
    reverb: {time: 1.2}

  too_high:
    pitch_variation: 1
    layers:
      - {wave: triangle, note: C4, slide: -9, volume: 1.1, envelope: {attack: 0.002, decay: 0.2}}
      - {wave: noise, volume: 1, envelope: {attack: 0.002, decay: 0.12}, filter: {mode: bandpass, cutoff: 1200, sweep_to: 400}}

  whiff:
    pitch_variation: 2
    layers:
      - wave: noise
        volume: 1.1
        envelope: {attack: 0.02, decay: 0.1}
        filter: {mode: bandpass, cutoff: 2400, sweep_to: 900, resonance: 0.4}

  bomb_drop:
    pitch_variation: 1
    layers:
      - {note: F6, slide: -9, volume: 0.3, vibrato: {depth: 0.15, rate: 9}, envelope: {attack: 0.08, decay: 0.9}}
      - {wave: noise, detune: 1, volume: 0.3, envelope: {attack: 0.02, decay: 0.5}, filter: {mode: bandpass, cutoff: 6500}}

  combo_up:
    layers:
      - {wave: triangle, notes: C5 F5 A5+C6, length: 0.07, delay: 0.06, detune: 0.1, volume: 0.65, envelope: {decay: 0.45}}
    echo: {time: 0.15, volume: 0.2}
    reverb: {time: 1}

  combo_lost:
    layers:
      - {wave: triangle, notes: A4 F4 D4, length: 0.08, slide: -1, volume: 0.8, envelope: {decay: 0.22}}

  swoosh:
    pitch_variation: 1
    layers:
      - wave: noise
        detune: 1
        volume: 1.1
        envelope: {attack: 0.16, decay: 0.4}
        filter: {mode: bandpass, cutoff: 400, sweep_to: 4000, resonance: 0.4}

  go:
    layers:
      - {notes: C5 C5 F5+A5+C6, length: 0.11, volume: 0.6, fm: {ratio: 4, depth: 1, decay: 0.06}, envelope: {decay: 0.5}}
    reverb: {time: 1}

  tick:
    layers:
      - {note: C6, volume: 1, fm: {ratio: 1.5, depth: 1.5, decay: 0.02}, envelope: {attack: 0.001, decay: 0.12}}

  times_up:
    layers:
      - {notes: "C6 A5 F5 F4+A4+C5+F5", length: 0.09, volume: 0.42, fm: {ratio: 2, depth: 1.2, decay: 0.4}, envelope: {decay: 1.1}}
      - {note: F2, delay: 0.27, volume: 0.55, harmonics: [1, 0.4, 0.2], envelope: {decay: 0.9}}
    reverb: {time: 1.4}

  star:
    layers:
      - {notes: C6 F6, length: 0.05, detune: 0.08, volume: 0.6, fm: {ratio: 3, depth: 0.8, decay: 0.15}, envelope: {decay: 0.6}}
    reverb: {time: 1.2}
