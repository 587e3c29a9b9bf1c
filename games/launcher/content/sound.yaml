# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  # A coin rattles down the chute and lands, and the machine wakes up.
  insert_coin:
    volume: 1.4
    pitch_variation: 0.2
    layers:
      - id: chute
        note: 2900
        notes: X..x.oo
        length: 0.028
        volume: 0.3
        fm: {ratio: 1.41, depth: 1.2}
        envelope: {attack: 0.001, decay: 0.09}
      - {id: landing, wave: triangle, note: 190, slide: -10, delay: 0.2, volume: 0.9, envelope: {attack: 0.002, decay: 0.12}}
      - id: credit
        wave: square
        notes: C5 G5 C6 E6
        length: 0.06
        delay: 0.26
        detune: 0.06
        volume: 0.55
        envelope: {decay: 0.4}
        filter: {cutoff: 4200, sweep_to: 1500}
    reverb: {time: 0.9, volume: 0.22}

music:
  lobby:
    tempo: 92
    steps_per_beat: 2
    swing: 0.22
    volume: 0.38
    echo_beats: 1
    echo_feedback: 0.25
    instruments:
      piano:
        reverb: 0.3
        layers:
          - volume: 0.27
            pan: -0.15
            fm: {ratio: 1, depth: 1.9, decay: 1.6}
            envelope: {attack: 0.008, decay: 1.8, sustain: 0.25, release: 0.25}
          - {wave: triangle, transpose: 12, detune: 0.08, volume: 0.06, envelope: {attack: 0.01, decay: 1.2}}
      vibes:
        echo: 0.18
        reverb: 0.25
        layers:
          - {harmonics: [1, 0.2, 0.07], volume: 0.75, pan: 0.15, vibrato: {depth: 0.06, rate: 4.5}, envelope: {decay: 1.1, sustain: 0.2, release: 0.4}}
          - {transpose: 24, volume: 0.16, pan: 0.15, envelope: {attack: 0.002, decay: 0.25}}
      bass:
        layers:
          - {harmonics: [1, 0.55, 0.22, 0.08], volume: 0.75, envelope: {attack: 0.01, decay: 0.8, sustain: 0.3, release: 0.08}}
      kick:
        layers:
          - {note: 110, slide: -14, slide_time: 0.07, volume: 0.7, envelope: {attack: 0.005, decay: 0.2}}
      brush:
        reverb: 0.3
        layers:
          - {wave: noise, detune: 1, volume: 0.7, envelope: {attack: 0.008, decay: 0.2}, filter: {mode: bandpass, cutoff: 2400}}
      hat:
        layers:
          - {wave: noise, volume: 0.32, pan: 0.35, envelope: {decay: 0.07}, filter: {mode: bandpass, cutoff: 7500, resonance: 0.3}}
    patterns:
      cmaj9: E3+G3+B3+D4:3 E3+G3+B3+D4?:4 .
      am7: E3+G3+A3+C4:3 E3+G3+A3+C4?:4 .
      dm9: F3+A3+C4+E4:3 F3+A3+C4+E4?:4 .
      g13: F3+A3+B3+E4:3 F3+G3+B3+D4?:4 .
      em7: G3+B3+D4+E4:3 G3+B3+D4+E4?:4 .
      fm6: F3+Ab3+C4+D4:8
      stroll: C2:3 G2 C3:2 G2:2
      theme: . E5 G5 E5 D5:2 C5 D5 | E5:3 C5 A4:4
    sections:
      doors: &doors
        vibes: theme | . D5 F5 A5 G5:2 F5 E5 | D5:6 .:2
        piano: cmaj9 am7 dm9 g13
        bass: stroll stroll-3 stroll+2 G2:3 D2 G2:2 B1:2
        kick: x..o.o..
        brush: ..x.
        hat: xo
      carpet:
        <<: *doors
        vibes: theme | . F5 E5 D5 A4:2 B4 D5 | C5:6 .:2
        piano: cmaj9 am7 F3+A3+C4+E4:4 F3+G3+B3+D4:4 cmaj9
        bass: stroll stroll-3 D2:3 A2 G2:2 B1:2 | C2:3 G2 C2:2 E2:2
      cabinets:
        <<: *doors
        vibes: A5:3 G5 A5 C6:2 A5 | Ab5:3 G5 F5:2 D5:2 | G5:3 E5 G5 B5:2 G5 | E5:6 .:2
        piano: dm9 fm6 em7 am7
        bass: stroll+5 F2:3 C2 F2:4 stroll+4 stroll-3
      tokens:
        <<: *doors
        vibes: . F5 A5 F5 E5:2 D5 E5 | G5:3 E5 B4:4 | . A4 C5 E5 F5:2 E5 C5 | D5:6 .:2
        piano: dm9 em7 dm9 g13
        bass: stroll+2 stroll+4 stroll+5 G2:3 D2 G2:2 B1:2
    order: [doors, carpet, cabinets, tokens]
