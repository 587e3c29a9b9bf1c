# Rooftop funk in G minor: brass, an electric piano and a slapped bass.
music:
  city:
    tempo: 116
    swing: 0.14
    volume: 0.42
    reverb_time: 1.3
    instruments:
      brass:
        echo: 0.12
        reverb: 0.25
        layers:
          - &horn
            wave: saw
            detune: 0.07
            volume: 0.7
            envelope: {attack: 0.014, decay: 0.2, sustain: 0.55, release: 0.05}
            filter: {cutoff: 900, sweep_to: 3200, sweep_time: 0.05, resonance: 0.15}
          - {<<: *horn, transpose: -12, volume: 0.3, pan: 0.3}
      synth:
        echo: 0.3
        reverb: 0.3
        layers:
          - wave: square
            transpose: -1
            slide: 1
            slide_time: 0.07
            volume: 0.6
            vibrato: {depth: 0.12}
            envelope: {attack: 0.015, sustain: 0.7, release: 0.1}
            filter: {cutoff: 2200}
      piano:
        reverb: 0.25
        layers:
          - detune: 0.05
            volume: 0.39
            pan: -0.3
            fm: {ratio: 1, depth: 1.8, decay: 0.5}
            envelope: {decay: 0.6, sustain: 0.3, release: 0.06}
      bass:
        layers:
          - wave: saw
            volume: 0.9
            envelope: {decay: 0.2, sustain: 0.45, release: 0.03}
            filter: {cutoff: 2200, sweep_to: 400, sweep_time: 0.1, resonance: 0.45}
          - {volume: 0.4, envelope: {decay: 0.2, sustain: 0.6, release: 0.03}}
      kick:
        layers:
          - {note: 160, slide: -20, slide_time: 0.06, volume: 1.6, envelope: {attack: 0.002, decay: 0.22}}
      clap:
        reverb: 0.35
        layers:
          - &hand {wave: noise, volume: 1.5, envelope: {attack: 0.001, decay: 0.02}, filter: {mode: bandpass, cutoff: 1500, resonance: 0.3}}
          - {<<: *hand, delay: 0.012, detune: 1, volume: 2.5, envelope: {attack: 0.002, decay: 0.16}}
      hat:
        layers:
          - {wave: noise, volume: 0.6, pan: 0.3, envelope: {attack: 0.002, decay: 0.05}, filter: {mode: bandpass, cutoff: 8500, resonance: 0.3}}
      cowbell:
        reverb: 0.15
        layers:
          - {note: G5, volume: 0.35, pan: 0.5, fm: {ratio: 1.48, depth: 1.2}, envelope: {attack: 0.001, decay: 0.12}}
    patterns:
      motif: G4:3 Bb4:3 D5:2 .:2 E5:2 D5:2 .:2
      reply: .:2 Bb4 . Bb4 . G4 Bb4 C5:2 Bb4 G4:3 .:2
      lights: G5:6 Bb5:4 G5:2 F5:2 G5:2 | F5:6 D5:6 .:2 C5 D5
      minor: Bb3+D4+F4:3 .:3 Bb3+D4+F4 .:3 Bb3+D4+F4:2 . Bb3+D4+F4? .:2
      ninth: Bb3+D4+E4:3 .:3 Bb3+D4+E4 .:3 Bb3+D4+E4:2 . Bb3+D4+E4? .:2
      major: Bb3+D4+G4:3 .:3 Bb3+D4+G4 .:3 Bb3+D4+G4:2 . Bb3+D4+G4? .:2
      slap: G1:2 . G2 .:2 G1 . F2 G2 . D2 . F2 G2 .
      disco: C2:2 C3 . C2 C2? C3 . C2:2 C3 . C2 . G2 C3
      beat: ....x.......x...
      fill: ....x.....o.x.xx
    sections:
      street: &street
        brass: motif | reply | motif | .:2 F5 . F5 . D5 F5 G5:4 .:4
        piano: minor ninth
        bass: slap slap+5
        kick: x.....x.x.o.....
        clap: beat
        hat: x.xo
      corner:
        <<: *street
        brass: motif | reply | G5:3 F5:3 D5:2 .:2 Bb4:2 C5:2 Db5:2 | D5:2 . D5 .:2 C5:2 A4:2 F#4:2 .:4
        piano: minor ninth major ninth+2
        bass: slap slap+5 disco+3 slap+7
        clap: beat*3 fill
      neon: &neon
        synth: lights | Eb5:6 G5:4 Eb5:2 D5:2 C5:2 | D5:10 .:2 F5:4
        piano: G3+Bb3+D4+G4:16 | A3+C4+D4+F4:16 | G3+Bb3+C4+Eb4:16 | A3+Bb3+D4+F4:16
        bass: disco+3 disco+2 disco disco-2
        kick: x...
        clap: beat
        hat: ooXo
      skyline:
        <<: *neon
        synth: lights | Eb5:3 G5:3 Bb5:4 C6:2 Bb5:2 G5:2 | A5:6 F#5:4 D5:2 .:4
        brass: .:12 Bb4 . Bb4 . | A4:2 .:14 | G4:3 Bb4:3 Eb5:4 .:6 | .:12 D5 C5 Bb4 A4
        piano: major minor+7 minor+5 ninth+2
        bass: disco+3 disco+2 disco disco+2
        clap: beat*3 fill
      subway:
        piano: minor ninth
        bass: motif-24 slap+5 motif-24 slap+5
        kick: x.....x.x.o.....
        clap: beat*3 fill
        hat: xoxo
        cowbell: x..o..x...x.o...
      rush_hour: {<<: *street, cowbell: x...x..o}
    order: [street, corner, neon, skyline, subway, rush_hour, corner]
