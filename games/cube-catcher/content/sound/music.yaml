# Two pieces in F major for one small band: marimba, thumb piano, plucked bass and hand drums.
music:
  drift:
    tempo: 96
    steps_per_beat: 2
    swing: 0.14
    volume: 0.45
    instruments: &band
      marimba:
        echo: 0.2
        reverb: 0.3
        layers:
          - {volume: 0.95, fm: {ratio: 4, depth: 1, decay: 0.06}, envelope: {attack: 0.002, decay: 0.7}}
          - {transpose: 12, volume: 0.12, envelope: {attack: 0.002, decay: 0.2}}
      kalimba:
        echo: 0.3
        reverb: 0.3
        layers:
          - {volume: 0.4, pan: -0.35, fm: {ratio: 5, depth: 0.6, decay: 0.04}, envelope: {attack: 0.002, decay: 0.45}}
      organ:
        reverb: 0.45
        layers:
          - {harmonics: [1, 0.35, 0.12], detune: 0.08, volume: 0.2, envelope: {attack: 0.05, sustain: 0.8, release: 0.2}}
      bass:
        layers:
          - {harmonics: [1, 0.55, 0.25, 0.1], volume: 0.9, envelope: {attack: 0.006, decay: 0.4, sustain: 0.35, release: 0.07}}
      kick:
        layers:
          - {note: 135, slide: -18, slide_time: 0.07, volume: 1.15, envelope: {attack: 0.002, decay: 0.24}}
      conga:
        reverb: 0.2
        layers:
          - {note: F4, slide: -3, slide_time: 0.04, volume: 0.5, pan: 0.4, envelope: {attack: 0.001, decay: 0.12}}
      clap:
        reverb: 0.4
        layers:
          - {wave: noise, volume: 1.2, envelope: {attack: 0.003, decay: 0.11}, filter: {mode: bandpass, cutoff: 1600, resonance: 0.35}}
      shaker:
        layers:
          - {wave: noise, volume: 0.3, pan: 0.25, envelope: {attack: 0.012, decay: 0.06}, filter: {mode: bandpass, cutoff: 7500, resonance: 0.3}}
    patterns:
      root: F2:3 C3 F2:2 . C2
      major: F4 C5 A4 C5 . F5 C5 A4
      minor: D4 A4 F4 A4 . D5 A4 F4
    sections:
      morning: &morning
        marimba: A5:2 C6 A5 G5:2 F5:2 | . D5 F5 G5 A5:4 | Bb5:2 A5 F5 D5:2 F5:2 | G5:6 .:2
        organ: A3+C4+F4:8 | A3+D4+F4:8 | Bb3+D4+F4:8 | G3+C4+E4:8
        bass: root root-3 root+5 root+7
        kick: x..ox...
        shaker: ox
      noon:
        <<: *morning
        marimba: A5:2 C6 D6 C6:2 A5:2 | . F5 G5 A5 D5:4 | D5 F5 Bb5 A5 G5:2 E5:2 | F5:6 .:2
        organ: A3+C4+F4:8 | A3+D4+F4:8 | Bb3+D4+F4:4 G3+C4+E4:4 | A3+C4+F4:8
        bass: root root-3 Bb2:3 F2 C3:3 C2 root
        conga: ..x..o.x
      ridge: &ridge
        marimba: D6:3 C6 Bb5:2 F5:2 | G5:3 A5 C6:4 | C6:3 A5 E5:2 G5:2 | F5:3 E5 D5:4
        kalimba: major-7 major-5 minor+7 minor
        organ: Bb3+D4+F4:8 | G3+C4+E4:8 | A3+C4+E4:8 | A3+D4+F4:8
        bass: root+5 root+7 root+4 root-3
        kick: x..ox...
        conga: ..x..o.x
        shaker: ox
      valley:
        <<: *ridge
        marimba: . G5 Bb5 D6 C6:2 Bb5:2 | A5:2 F5 A5 C6:4 | D6:2 Bb5 F5 G5:2 A5:2 | G5:6 .:2
        kalimba: minor+5 major major-7 major-5
        organ: Bb3+D4+G4:8 | A3+C4+F4:8 | Bb3+D4+F4:8 | G3+C4+E4:8
        bass: root+2 root root+5 root+7
      rest:
        kalimba: major minor major-7 major-5
        organ: A3+C4+F4:8 | A3+D4+F4:8 | Bb3+D4+F4:8 | G3+C4+E4:8
        bass: root root-3 root+5 root+7
        conga: ..x..o.x
        shaker: ox
    order: [morning, noon, ridge, valley, morning, noon, rest]

  # Thirty-two bars at this tempo last the challenge's 60 seconds, and fill out as it speeds up.
  rush:
    tempo: 128
    volume: 0.45
    reverb_time: 1.4
    instruments: *band
    patterns:
      root: F2:2 . F2 .:2 C3:2 F2:2 . F3 .:2 C3:2
      major: F4 . A4 C5 . A4 F5 . C5 . A4 C5 . F5 C5 A4
      minor: D4 . F4 A4 . F4 D5 . A4 . F4 A4 . D5 A4 F4
      stab: .:2 A3+C4+F4 .:3 A3+C4+F4 .:3 A3+C4+F4 .:2 A3+C4+F4:2 .
      minor_stab: .:2 A3+D4+F4 .:3 A3+D4+F4 .:3 A3+D4+F4 .:2 A3+D4+F4:2 .
    sections:
      ready:
        kalimba: major minor major-7 major-5
        bass: root root-3 root-7 root-5
        kick: x...
        shaker: ..x.
      call: &call
        kalimba: major minor major-7 major-5
        bass: root root-3 root-7 root-5
        kick: x...
        shaker: ..x.
        marimba: >-
          C5:3 F5:3 A5:2 G5:2 F5:2 G5:2 A5:2 | D5:3 F5:3 A5:4 .:2 G5:2 F5:2 |
          Bb5:3 A5:3 F5:2 D5:2 F5:2 Bb5:2 A5:2 | G5:3 E5:3 C5:6 .:4
        conga: "...x..x....x.xo."
      answer:
        <<: *call
        marimba: &answer >-
          C5:3 F5:3 A5:2 C6:2 A5:2 C6:2 D6:2 | A5:3 F5:3 D5:4 .:2 F5:2 G5:2 |
          F5:3 Bb5:3 D6:2 C6:2 Bb5:2 A5:2 F5:2 | G5:3 C6:3 G5:6 .:4
        clap: "....x..."
      climb: &climb
        marimba: >-
          D6:2 D6 D6:3 C6:2 Bb5:4 F5:4 | E6:2 E6 E6:3 D6:2 C6:4 G5:4 |
          E5:2 A5:2 C6:2 E6:4 C6:2 A5:2 C6:2 | D6:3 A5:3 F5:2 D5:4 .:4
        organ: stab+5 stab+7 minor_stab+7 minor_stab
        bass: root+5 root+7 root+4 root-3
        kick: x...
        clap: "....x..."
        shaker: o.xo
      full_call:
        <<: *call
        organ: stab minor_stab stab+5 stab+7
        clap: "....x..."
        shaker: ooxo
      full_answer:
        <<: *call
        marimba: *answer
        clap: "....x..."
        organ: stab minor_stab stab+5 stab+7
        shaker: ooxo
      summit:
        <<: *climb
        kalimba: major+5 major+7 minor+7 minor+12
        conga: x.ox.ox.
        shaker: ooXo
      finish:
        <<: *climb
        marimba: >-
          F5:2 Bb5:2 D6:2 F5:2 Bb5:2 D6:2 F6:4 | G5:2 C6:2 E6:2 G5:2 C6:2 E6:2 G6:4 |
          F6:3 D6:3 Bb5:2 F6:3 D6:3 Bb5:2 | C6 C6 . C6 D6:2 D6:2 E6 E6 . E6 G6:4
        organ: stab+5 stab+7 stab+5 stab+7
        bass: root+5 root+7 root+5 root+7
        conga: xoxo
        clap: ..x.
    order: [ready, call, answer, climb, full_call, full_answer, summit, finish]
