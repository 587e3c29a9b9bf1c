# Sounds that every game may use. The tuned ones are in C major, so they agree when they overlap.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  click:
    volume: 1.3
    pitch_variation: 0.4
    layers:
      - {note: G5, slide: 5, slide_time: 0.02, volume: 0.8, envelope: {attack: 0.002, decay: 0.09}}
      - {wave: triangle, note: C4, volume: 0.45, envelope: {attack: 0.002, decay: 0.05}}
      - {wave: noise, volume: 0.35, envelope: {attack: 0.001, decay: 0.015}, filter: {mode: bandpass, cutoff: 3200}}

  hover:
    volume: 1.3
    pitch_variation: 0.5
    layers:
      - {note: E6, volume: 0.2, envelope: {attack: 0.005, decay: 0.05}}
      - {note: E5, volume: 0.16, envelope: {attack: 0.005, decay: 0.06}}

  back:
    pitch_variation: 0.3
    layers:
      - {harmonics: [1, 0.2, 0.08], notes: G5 C5, length: 0.06, slide: -0.5, volume: 0.7, envelope: {decay: 0.13}}

  toggle:
    volume: 1.4
    pitch_variation: 0.3
    layers:
      - {wave: triangle, notes: E5? A5, length: 0.04, volume: 0.7, envelope: {attack: 0.002, decay: 0.07}}
      - wave: noise
        notes: xo
        length: 0.04
        volume: 0.4
        envelope: {attack: 0.001, decay: 0.014}
        filter: {mode: bandpass, cutoff: 2400, resonance: 0.3}

  slide:
    volume: 1.5
    pitch_variation: 0.2
    layers:
      - {note: C6, volume: 0.42, fm: {ratio: 0.5, depth: 0.7}, envelope: {attack: 0.002, decay: 0.04}}

  type:
    volume: 1.4
    pitch_variation: 1.5
    layers:
      - {note: 420, slide: -7, volume: 0.45, envelope: {attack: 0.001, decay: 0.04}}
      - wave: noise
        volume: 0.8
        envelope: {attack: 0.001, decay: 0.03}
        filter: {mode: bandpass, cutoff: 2200, resonance: 0.5}

  denied:
    volume: 1.3
    pitch_variation: 0.2
    layers:
      - wave: square
        notes: A3 . F3:2
        length: 0.06
        detune: 0.25
        volume: 0.6
        envelope: {attack: 0.006, decay: 0.08, sustain: 0.6, release: 0.06}
        filter: {cutoff: 1300, sweep_to: 600}

  open:
    volume: 1.2
    pitch_variation: 0.3
    layers:
      - wave: noise
        detune: 1
        volume: 0.6
        envelope: {attack: 0.07, decay: 0.16}
        filter: {mode: bandpass, cutoff: 450, sweep_to: 2600, resonance: 0.5}
      - {notes: C5 G5, length: 0.06, delay: 0.02, volume: 0.45, envelope: {attack: 0.015, decay: 0.22}}
    reverb: {time: 0.6, volume: 0.2}

  high_score:
    pitch_variation: 0.1
    layers:
      - notes: C5 E5 G5 C6 . G5 C6+E6
        length: 0.085
        volume: 0.62
        fm: {ratio: 3, depth: 1.3, decay: 0.3}
        envelope: {decay: 0.7}
      - wave: saw
        notes: .:6 C4+G4+E5:5
        length: 0.085
        detune: 0.1
        volume: 0.33
        envelope: {attack: 0.02, decay: 0.4, sustain: 0.5, release: 0.5}
        filter: {cutoff: 3000, sweep_to: 900}
      - {wave: triangle, notes: "C3 .:5 C3", length: 0.085, volume: 0.5, envelope: {decay: 0.8}}
    reverb: {time: 1.3, volume: 0.28}

  first_place:
    pitch_variation: 0.1
    layers:
      - id: horn
        wave: saw
        notes: G4 C5 E5 G5:3 Ab5:3 Bb5:3 C6:10
        length: 0.1
        detune: 0.08
        volume: 0.65
        vibrato: {depth: 0.1}
        envelope: {attack: 0.015, decay: 0.2, sustain: 0.65, release: 0.14}
        filter: {cutoff: 1400, sweep_to: 3600, sweep_time: 0.08}
      - id: band
        wave: saw
        notes: .:3 G4+C5+E5:3 Ab4+C5+Eb5:3 Bb4+D5+F5:3 G4+C5+E5+G5:10
        length: 0.1
        detune: 0.12
        volume: 0.28
        envelope: {attack: 0.02, decay: 0.25, sustain: 0.7, release: 0.16}
        filter: {cutoff: 2000}
      - id: drum
        harmonics: [1, 0.4, 0.15]
        notes: .:3 C3:3 Ab2:3 Bb2:3 C3!
        length: 0.1
        volume: 0.6
        envelope: {decay: 0.9}
      - id: cymbal
        wave: noise
        delay: 1.2
        detune: 1
        volume: 0.3
        envelope: {attack: 0.01, decay: 1.5}
        filter: {mode: bandpass, cutoff: 7000}
      - id: sparkle
        notes: C6 E6 G6 C7 E7 G7 E7 C7
        length: 0.07
        delay: 1.3
        volume: 0.18
        envelope: {decay: 0.5}
    reverb: {time: 1.8, volume: 0.35}

  coin:
    volume: 1.4
    pitch_variation: 0.4
    layers:
      - {harmonics: [1, 0.1, 0.25], note: G5, volume: 0.6, envelope: {attack: 0.002, decay: 0.1}}
      - {harmonics: [1, 0.3, 0.12], note: E6, delay: 0.055, volume: 0.6, envelope: {attack: 0.002, decay: 0.35}}
    reverb: {time: 0.5, volume: 0.12}

  purchase:
    volume: 1.4
    pitch_variation: 0.2
    layers:
      - {id: drawer, wave: triangle, note: G3, slide: -12, volume: 0.9, envelope: {attack: 0.002, decay: 0.12}}
      - id: rattle
        wave: noise
        notes: xox
        length: 0.035
        volume: 0.6
        envelope: {attack: 0.001, decay: 0.04}
        filter: {mode: bandpass, cutoff: 4200, resonance: 0.4}
      - id: bell
        notes: G5+C6 E6+G6
        length: 0.09
        delay: 0.1
        volume: 0.42
        fm: {ratio: 3.5, depth: 0.9, decay: 0.3}
        envelope: {attack: 0.002, decay: 0.7}
    reverb: {time: 0.9, volume: 0.2}

  achievement:
    pitch_variation: 0.1
    layers:
      - notes: G5 C6 D6 G6
        length: 0.09
        volume: 0.55
        fm: {ratio: 2, depth: 1.2, decay: 0.4}
        envelope: {decay: 0.8}
      - wave: triangle
        notes: C4+G4+E5
        length: 0.55
        detune: 0.1
        volume: 0.27
        envelope: {attack: 0.2, sustain: 0.8, release: 0.7}
    echo: {time: 0.18, feedback: 0.3, volume: 0.2}
    reverb: {time: 1.5, volume: 0.3}

  explosion:
    pitch_variation: 2
    layers:
      - {id: thump, harmonics: [1, 0.3], note: 130, slide: -22, slide_time: 0.3, volume: 1.3, envelope: {decay: 0.55}}
      - id: blast
        wave: noise
        volume: 1.7
        envelope: {attack: 0.003, decay: 0.7}
        filter: {cutoff: 4500, sweep_to: 200, resonance: 0.15}
      - id: rumble
        wave: noise
        detune: 1
        volume: 4
        envelope: {attack: 0.04, decay: 1.2}
        filter: {mode: bandpass, cutoff: 220, sweep_to: 70}
    reverb: {time: 1.1, volume: 0.2}
