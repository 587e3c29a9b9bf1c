# The sounds of upgrades, missions and a second player. Those with a tune are in G, as the pickups are.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  # A blowpipe. Like every weapon it is heard all the time, so it is short.
  shoot_needle:
    pitch_variation: 1.5
    layers:
      - {wave: triangle, note: 1300, slide: -12, volume: 0.45, envelope: {attack: 0.003, decay: 0.09}}
      - wave: noise
        volume: 0.7
        envelope: {attack: 0.004, decay: 0.08}
        filter: {mode: bandpass, cutoff: 4200, sweep_to: 2000, resonance: 0.5}

  # The usual shot's cork, from a larger bottle.
  shoot_egg:
    pitch_variation: 1
    layers:
      - {harmonics: [1, 0.35], note: 140, slide: 14, slide_time: 0.13, volume: 0.6, envelope: {attack: 0.006, decay: 0.18}}
      - {wave: noise, volume: 0.35, envelope: {attack: 0.002, decay: 0.05}, filter: {mode: bandpass, cutoff: 700, resonance: 0.4}}

  # A crack, a thump and a splash of yolk.
  egg_burst:
    pitch_variation: 1.2
    layers:
      - {wave: noise, volume: 0.5, envelope: {attack: 0.001, decay: 0.03}, filter: {mode: bandpass, cutoff: 3000, resonance: 0.4}}
      - {harmonics: [1, 0.3], note: 160, slide: -18, volume: 0.65, envelope: {attack: 0.003, decay: 0.28}}
      - {wave: noise, detune: 1, volume: 0.8, envelope: {attack: 0.01, decay: 0.32}, filter: {cutoff: 2400, sweep_to: 300}}

  shoot_seeker:
    pitch_variation: 1.5
    layers:
      - wave: triangle
        note: D5
        slide: 7
        volume: 0.5
        vibrato: {depth: 1, rate: 20}
        envelope: {attack: 0.015, decay: 0.2}

  # Three turns through the air.
  shoot_boomerang:
    pitch_variation: 1.5
    layers:
      - wave: noise
        notes: Xxo
        length: 0.075
        volume: 1.5
        envelope: {attack: 0.025, decay: 0.09}
        filter: {mode: bandpass, cutoff: 700, sweep_to: 1800, resonance: 0.7}
      - {wave: triangle, note: G3, slide: 7, volume: 0.25, envelope: {attack: 0.02, decay: 0.2}}

  # The shell cracks, and its pieces tinkle down.
  shell_break:
    pitch_variation: 0.6
    layers:
      - wave: noise
        notes: Xx.o
        length: 0.035
        volume: 1.1
        envelope: {attack: 0.001, decay: 0.06}
        filter: {mode: bandpass, cutoff: 2600, resonance: 0.5}
      - {note: 220, slide: -10, volume: 0.55, envelope: {attack: 0.003, decay: 0.15}}
      - {notes: "G6 D6 B5 G5?", length: 0.055, delay: 0.05, volume: 0.4, fm: {ratio: 3.5, depth: 0.6, decay: 0.08}, envelope: {decay: 0.25}}
    reverb: {time: 0.7, volume: 0.15}

  # A flame catches, and a chord rises out of it.
  revive:
    pitch_variation: 0.05
    layers:
      - wave: noise
        detune: 1
        volume: 1.2
        envelope: {attack: 0.2, decay: 0.6}
        filter: {mode: bandpass, cutoff: 300, sweep_to: 3000, resonance: 0.4}
      - {notes: G4 B4 D5 G5 B5 D6 G6, length: 0.07, volume: 0.42, fm: {ratio: 2, depth: 0.6, decay: 0.2}, envelope: {decay: 0.6}}
      - wave: triangle
        notes: G3+D4+B4
        length: 0.5
        delay: 0.2
        detune: 0.1
        volume: 0.28
        envelope: {attack: 0.2, sustain: 1, release: 0.5}
    reverb: {time: 1.5, volume: 0.25}

  # A stamp, and a bright answer.
  mission_done:
    pitch_variation: 0.05
    layers:
      - {note: 180, slide: -12, volume: 0.5, envelope: {attack: 0.003, decay: 0.12}}
      - {notes: D5 G5 . B5+D6, length: 0.075, volume: 0.46, fm: {ratio: 2, depth: 0.8, decay: 0.15}, envelope: {decay: 0.55}}
    reverb: {time: 1, volume: 0.2}

  rank_up:
    pitch_variation: 0.05
    layers:
      - &horn
        wave: saw
        notes: D4 D4 D4 G4:3 B4:2 D5:2
        length: 0.08
        detune: 0.07
        volume: 0.65
        envelope: {attack: 0.012, decay: 0.12, sustain: 0.55, release: 0.05}
        filter: {cutoff: 1100, sweep_to: 3200, sweep_time: 0.06}
      - <<: *horn
        notes: .:10 B4+D5+G5:6
        volume: 0.4
        envelope: {attack: 0.02, decay: 0.3, sustain: 0.6, release: 0.45}
      - {notes: G6 B6 D7, length: 0.07, delay: 0.8, volume: 0.16, fm: {ratio: 3, depth: 0.5, decay: 0.2}, envelope: {decay: 0.7}}
    reverb: {time: 1.3, volume: 0.22}

  # Two small quacks, the second higher, like a greeting.
  player_joined:
    pitch_variation: 0.1
    layers:
      - harmonics: [0.3, 0.7, 1, 0.8, 0.6, 0.4, 0.2]
        notes: G4 . D5
        length: 0.075
        slide: -2
        volume: 0.8
        envelope: {attack: 0.015, decay: 0.22}
        filter: {mode: bandpass, cutoff: 900, sweep_to: 1700, sweep_time: 0.08, resonance: 0.7}
      - {note: G6, delay: 0.28, volume: 0.22, envelope: {decay: 0.4}}
    reverb: {time: 0.7, volume: 0.15}
