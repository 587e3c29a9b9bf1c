# A soaring waltz in F major: a horn, strings, a harp and timpani, with bells for the snow.
music:
  peaks:
    tempo: 156
    beats_per_bar: 3
    steps_per_beat: 2
    volume: 0.36
    echo_beats: 1.5
    reverb_time: 3
    instruments:
      horn:
        reverb: 0.4
        layers:
          - wave: saw
            detune: 0.04
            volume: 0.65
            vibrato: {depth: 0.06, rate: 5}
            envelope: {attack: 0.04, decay: 0.5, sustain: 0.7, release: 0.14}
            filter: {cutoff: 600, sweep_to: 1500, sweep_time: 0.1}
      bells:
        echo: 0.25
        reverb: 0.35
        layers:
          - {volume: 0.5, pan: 0.2, fm: {ratio: 4, depth: 0.6, decay: 0.4}, envelope: {decay: 1.5}}
          - {transpose: 12, detune: 0.06, volume: 0.12, envelope: {decay: 0.9}}
      strings:
        reverb: 0.5
        layers:
          - {wave: saw, detune: 0.13, volume: 0.16, envelope: {attack: 0.2, sustain: 1, release: 0.4}, filter: {cutoff: 1900}}
      harp:
        reverb: 0.35
        layers:
          - {harmonics: [1, 0.4, 0.2, 0.08], volume: 0.38, pan: -0.45, envelope: {attack: 0.003, decay: 0.7}}
      bass:
        layers:
          - {harmonics: [1, 0.6, 0.3, 0.15], volume: 0.65, envelope: {attack: 0.02, decay: 0.8, sustain: 0.5, release: 0.1}}
      timpani:
        reverb: 0.3
        layers:
          - {note: 110, slide: -9, slide_time: 0.06, volume: 1.2, fm: {ratio: 1.5, depth: 0.8, decay: 0.2}, envelope: {decay: 0.5}}
      snare:
        reverb: 0.35
        layers:
          - {wave: noise, volume: 1, pan: 0.25, envelope: {attack: 0.003, decay: 0.13}, filter: {mode: bandpass, cutoff: 3200}}
      wind:
        reverb: 0.4
        layers:
          - wave: noise
            detune: 1
            volume: 0.3
            envelope: {attack: 1.15, decay: 1.8}
            filter: {mode: bandpass, cutoff: 700, sweep_to: 6000, sweep_time: 1.5, resonance: 0.4}
    patterns:
      motif: F4:3 A4 C5:2 | D5:2 C5:4
      snow: D5:3 F5 A5:2 | Bb5:2 A5:2 F5:2 | A5:4 G5 F5 | G5:6
      major: F3 C4 F4 A4 C5 A4
      minor: D3 A3 D4 F4 A4 F4
      f: A3+C4+F4:6
      bb: Bb3+D4+F4:6
      c: G3+C4+E4:6
      dm: A3+D4+F4:6
      gm: Bb3+D4+G4:6
      am: A3+C4+E4:6
      root: F2:4 F2?:2
      march: ..x.xo
    sections:
      climb:
        horn: motif | F5:3 E5 D5:2 | C5:6 | Bb4:3 C5 D5:2 | C5:2 A4:2 F4:2 | G4:3 A4 Bb4:2 | G4:5 .
        strings: f f bb f gm f f-2 c
        harp: major*2 major+5 major minor+5 major major-2 major-5
        bass: root*2 root+5 root+4 root+2 root root-2 root-5
        timpani: x.....x....o
        snare: march
      ridge: &ridge
        horn: &ridge_tune motif | F5:3 G5 A5:2 | E5:6 | D5:3 E5 F5:2 | C5:2 A4:2 C5:2 | Bb4:3 A4 G4:2 | F4:5 .
        strings: f f dm am bb f c f
        harp: major*2 minor minor+7 major+5 major major-5 major
        bass: root*2 root-3 root+4 root+5 root root-5 root
        timpani: x.....x....o
        snare: march
        wind: .:42 x:6
      snowfall: &snowfall
        bells: snow | Bb4:3 D5 G5:2 | A5:2 F5:4 | F5:2 E5:2 D5:2 | E5:6
        strings: dm bb f c gm dm bb am
        harp: minor major+5 major major-5 minor+5 minor major+5 minor+7
        bass: root-3 root+5 root root-5 root+2 root-3 root+5 root+4
        timpani: x.....
        snare: ..o.o.
      summit:
        <<: *snowfall
        bells: snow | Db5:3 F5 Ab5:2 | Eb5:3 G5 Bb5:2 | C6:6 | G5 E5 C5 E5 G5 C6
        horn: snow-12 | Db4:3 F4 Ab4:2 | Eb4:3 G4 Bb4:2 | C5:10 .:2
        strings: dm bb f c f-4 f-2 c c
        harp: minor major+5 major major-5 major-4 major-2 major-5 major+7
        bass: root-3 root+5 root root-5 root-4 root-2 root-5*2
        timpani: x....o*7 oooxxx
        snare: march*7 ooxoxx
        wind: .:42 x:6
      above_the_clouds: {<<: *ridge, bells: *ridge_tune, snare: x.xoxo}
    order: [climb, ridge, snowfall, summit, above_the_clouds]
