# The duck's own sounds, and those that open and close a level.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  # Heard all the time, so it is only a puff of air, with no pitch to tire of.
  flap:
    pitch_variation: 2
    layers:
      - wave: noise
        volume: 1
        envelope: {attack: 0.03, decay: 0.12}
        filter: {mode: bandpass, cutoff: 900, sweep_to: 300, resonance: 0.45}
      - {note: 150, slide: -6, volume: 0.15, envelope: {attack: 0.025, decay: 0.09}}

  # An egg pops out like a cork.
  shot:
    pitch_variation: 1.5
    layers:
      - {harmonics: [1, 0.2], note: 280, slide: 15, slide_time: 0.08, volume: 0.65, envelope: {attack: 0.005, decay: 0.1}}
      - {wave: noise, volume: 0.33, envelope: {attack: 0.002, decay: 0.03}, filter: {mode: bandpass, cutoff: 1400, resonance: 0.4}}

  # One thin, rasping voice through three formants. The lower two open from "w" to "a" as the pitch falls.
  quack:
    pitch_variation: 0.8
    layers:
      - &voice
        id: throat
        harmonics: [0.15, 0.35, 0.7, 1, 1, 0.9, 0.9, 0.8, 0.6, 0.6, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]
        note: 265
        length: 0.19
        slide: -5
        slide_time: 0.45
        volume: 0.5
        fm: {ratio: 0.25, depth: 0.08}
        envelope: {attack: 0.03, decay: 0.5, sustain: 0.4, release: 0.05}
        filter: {mode: bandpass, cutoff: 550, sweep_to: 1100, sweep_time: 0.09, resonance: 0.9}
      - <<: *voice
        id: bill
        volume: 0.38
        filter: {mode: bandpass, cutoff: 950, sweep_to: 1750, sweep_time: 0.1, resonance: 0.9}
      - <<: *voice
        id: nose
        volume: 0.2
        filter: {mode: bandpass, cutoff: 2800, sweep_to: 2500, resonance: 0.9}
      - id: clack
        wave: noise
        notes: x.o
        length: 0.11
        volume: 0.5
        envelope: {attack: 0.002, decay: 0.025}
        filter: {mode: bandpass, cutoff: 1900, resonance: 0.5}
      - {id: shockwave, note: 130, slide: -14, volume: 0.35, envelope: {attack: 0.01, decay: 0.3}}
    reverb: {time: 0.6, volume: 0.12}

  dash:
    pitch_variation: 1
    layers:
      - wave: noise
        detune: 1
        volume: 2.25
        envelope: {attack: 0.05, decay: 0.34}
        filter: {mode: bandpass, cutoff: 450, sweep_to: 3200, sweep_time: 0.25, resonance: 0.55}
      - {wave: triangle, note: G3, slide: 19, volume: 0.6, envelope: {attack: 0.02, decay: 0.26}}

  # A startled squawk, higher than the quack, over a thump.
  hurt:
    volume: 0.82
    pitch_variation: 1
    layers:
      - &squawk
        harmonics: [0.5, 1, 0.9, 0.7, 0.5, 0.3, 0.15]
        notes: D5 A4
        length: 0.11
        slide: -7
        volume: 0.65
        fm: {ratio: 0.17, depth: 0.3}
        envelope: {attack: 0.008, decay: 0.24}
        filter: {mode: bandpass, cutoff: 1500, sweep_to: 800, resonance: 0.6}
      - <<: *squawk
        filter: {mode: bandpass, cutoff: 2700, sweep_to: 1900, resonance: 0.7}
      - {harmonics: [1, 0.3], note: 170, slide: -16, volume: 0.8, envelope: {attack: 0.003, decay: 0.2}}
      - {wave: noise, detune: 1, volume: 0.8, envelope: {attack: 0.003, decay: 0.16}, filter: {cutoff: 2000, sweep_to: 400}}

  # The music's motif as a bugle call.
  level_start:
    pitch_variation: 0.05
    layers:
      - &bugle
        wave: saw
        notes: G4:2 B4 D5 . E5 D5:2
        length: 0.085
        detune: 0.07
        volume: 0.6
        envelope: {attack: 0.015, decay: 0.15, sustain: 0.6, release: 0.07}
        filter: {cutoff: 1000, sweep_to: 3000, sweep_time: 0.06}
      - <<: *bugle
        notes: .:8 G4+D5+G5:4
        volume: 0.38
        envelope: {attack: 0.02, decay: 0.3, sustain: 0.6, release: 0.35}
      - {note: G6, delay: 0.68, volume: 0.17, fm: {ratio: 3, depth: 0.6, decay: 0.2}, envelope: {decay: 0.8}}
    reverb: {time: 1.2, volume: 0.22}

  # A muted trombone sighs three times, and gives up.
  game_over:
    pitch_variation: 0.1
    layers:
      - &trombone
        wave: saw
        notes: Bb3:3 . A3:3 . Ab3:3
        length: 0.085
        volume: 1
        envelope: {attack: 0.03, decay: 0.3, sustain: 0.7, release: 0.08}
        filter: {cutoff: 350, sweep_to: 1500, sweep_time: 0.2, resonance: 0.5}
      - <<: *trombone
        notes: .:12 G3:10
        slide: -0.6
        vibrato: {depth: 0.45, rate: 6}
        envelope: {attack: 0.04, decay: 0.8, sustain: 0.6, release: 0.4}
        filter: {cutoff: 1700, sweep_to: 450, resonance: 0.5}
      - {harmonics: [1, 0.5, 0.2], note: G2, delay: 1.02, volume: 0.6, envelope: {attack: 0.02, decay: 1.4}}
    reverb: {time: 1.3, volume: 0.2}
