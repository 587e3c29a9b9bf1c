# A stroll by the pond in C major: a whistle, a ukulele and a tuba, with a duck joining in.
# Every piece opens its tune with this `motif`, the degrees 1 3 5 6 5, in its own key and rhythm.
music:
  home:
    tempo: 112
    steps_per_beat: 2
    swing: 0.3
    volume: 0.46
    reverb_time: 1.4
    instruments:
      whistle:
        reverb: 0.3
        layers:
          - harmonics: [1, 0.08, 0.03]
            transpose: 11.4
            slide: 0.6
            slide_time: 0.06
            volume: 0.45
            vibrato: {depth: 0.14, rate: 6}
            envelope: {attack: 0.025, decay: 0.4, sustain: 0.65, release: 0.08}
      vibes:
        reverb: 0.35
        layers:
          - {volume: 0.65, pan: 0.15, fm: {ratio: 4, depth: 0.7, decay: 0.25}, envelope: {decay: 1.3}}
      ukulele:
        reverb: 0.2
        layers:
          - {wave: saw, volume: 0.6, pan: -0.35, envelope: {attack: 0.006, decay: 0.36}, filter: {cutoff: 3000, sweep_to: 600}}
      duck:
        reverb: 0.15
        layers:
          - wave: saw
            slide: -3
            volume: 2.9
            pan: 0.4
            envelope: {attack: 0.02, decay: 0.26}
            filter: {mode: bandpass, cutoff: 700, sweep_to: 1600, sweep_time: 0.07, resonance: 0.7}
      tuba:
        layers:
          - {harmonics: [1, 0.8, 0.45, 0.25, 0.1], volume: 0.85, envelope: {attack: 0.025, decay: 0.3, sustain: 0.4, release: 0.1}}
      kick:
        layers:
          - {note: 120, slide: -14, slide_time: 0.07, volume: 1.2, envelope: {decay: 0.2}}
      brush:
        reverb: 0.2
        layers:
          - {wave: noise, volume: 0.75, pan: 0.25, envelope: {attack: 0.008, decay: 0.13}, filter: {mode: bandpass, cutoff: 4500}}
    patterns:
      motif: C5:2 E5 G5 . A5 G5:2
      c: .:2 C4+E4+G4 C4+E4+G4?
      f: .:2 C4+F4+A4 C4+F4+A4?
      am: .:2 C4+E4+A4 C4+E4+A4?
      fm: .:2 C4+F4+Ab4 C4+F4+Ab4?
      g7: .:2 B3+F4+G4 B3+F4+G4?
      oompah: C3 .:3 G2 .:3
    sections:
      stroll: &stroll
        whistle: &question motif | E5 . E5 .:2 C5 D5 E5 | F5:2 A5 F5 . D5 C5:2 | D5:4 .:4
        ukulele: c*2 am*2 f*2 g7*2
        tuba: oompah oompah-3 oompah-7 G2 . G2 . A2 . B2 .
        duck: .:28 D4 . B3 .
        kick: x...
        brush: o.xo
      paddle: &paddle
        whistle: &answer motif | G#5 . G#5 .:2 E5 G#5 B5 | C6:2 A5 F5 . E5 D5:2 | C5:4 .:4
        ukulele: c*2 c+4*2 f g7 c*2
        tuba: oompah oompah-8 F2 .:3 G2 .:3 oompah
        duck: .:28 E4 . C4 .
        kick: x...
        brush: o.xo
      drift: &drift
        vibes: A5:3 G5 F5:2 A5:2 | Ab5:3 G5 F5:4 | G5:3 E5 C5:2 E5:2 | G5:3 F5 E5:2 C#5:2
        ukulele: f*2 fm*2 c*2 g7+2*2
        tuba: F2:2 A2:2 C3:2 A2:2 | F2:2 Ab2:2 C3:2 D3:2 | C3:2 G2:2 E2:2 G2:2 | A2:2 C#3:2 E3:2 C#3:2
        kick: x......o
        brush: o.xo
      turn:
        <<: *drift
        vibes: motif+2 | F#5 . F#5 .:2 D5 E5 F#5 | G5:2 F5 E5 . D5 B4:2 | G4:8
        ukulele: c+2*4 g7*3 .:4
        tuba: oompah+2 D3:2 A2:2 F#2:2 D2:2 | oompah-5 | G2 . G2 . A2 . B2 .
        duck: .:27 G4 F4 . D4 .
      stroll_again: {<<: *stroll, vibes: *question, whistle: ".:24 | .:2 B4 C5 D5:2 .:2"}
      duet: {<<: *paddle, vibes: *answer}
    order: [stroll, paddle, drift, turn, stroll_again, duet]
