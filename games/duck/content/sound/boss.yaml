# A chase in C minor. The motif turns sour here, and wins its major key back for one bar of `defy`.
music:
  boss:
    tempo: 160
    volume: 0.42
    reverb_time: 1.5
    instruments:
      lead:
        echo: 0.18
        reverb: 0.25
        layers:
          - &edge
            wave: saw
            detune: 0.1
            volume: 0.65
            vibrato: {depth: 0.12, rate: 7}
            envelope: {attack: 0.008, decay: 0.25, sustain: 0.6, release: 0.06}
            filter: {cutoff: 3400, sweep_to: 2000, sweep_time: 0.25}
          - {<<: *edge, wave: square, transpose: -12, detune: 0, volume: 0.33}
      organ:
        pump: 0.4
        reverb: 0.3
        layers:
          - {harmonics: [1, 0.8, 0.5, 0.6, 0, 0.3, 0, 0.25], detune: 0.1, volume: 0.13, envelope: {attack: 0.015, sustain: 1, release: 0.1}}
      strings:
        reverb: 0.2
        layers:
          - {wave: saw, volume: 0.55, pan: -0.4, envelope: {attack: 0.006, decay: 0.14}, filter: {cutoff: 2800, sweep_to: 1000}}
      bass:
        pump: 0.3
        layers:
          - wave: saw
            volume: 0.9
            envelope: {decay: 0.12, sustain: 0.45, release: 0.03}
            filter: {cutoff: 1600, sweep_to: 450, sweep_time: 0.1, resonance: 0.3}
          - {volume: 0.4, envelope: {decay: 0.12, sustain: 0.6, release: 0.03}}
      kick:
        layers:
          - {note: 170, slide: -21, slide_time: 0.06, volume: 1.5, envelope: {attack: 0.002, decay: 0.22}}
      snare:
        reverb: 0.35
        layers:
          - {wave: noise, detune: 1, volume: 1.9, envelope: {attack: 0.002, decay: 0.18}, filter: {mode: bandpass, cutoff: 2200}}
          - {wave: triangle, note: 210, slide: -5, volume: 0.75, envelope: {attack: 0.002, decay: 0.1}}
      toms:
        reverb: 0.3
        layers:
          - {harmonics: [1, 0.25], slide: -7, volume: 0.9, pan: 0.2, envelope: {attack: 0.002, decay: 0.24}}
      hat:
        layers:
          - {wave: noise, volume: 0.65, pan: 0.35, envelope: {attack: 0.002, decay: 0.05}, filter: {mode: bandpass, cutoff: 8500, resonance: 0.3}}
      cymbal:
        reverb: 0.3
        layers:
          - {wave: noise, detune: 1, volume: 0.4, envelope: {decay: 1.5}, filter: {mode: bandpass, cutoff: 7000, sweep_to: 4500}}
    patterns:
      motif: C5:4 Eb5:2 G5:2 .:2 Ab5:2 G5:4
      sneer: F#5:2 G5:2 .:2 Eb5:2 .:2 C5:2 Eb5:4
      riff: C2:2 C2 C2 C3:2 C2:2 Eb2:2 C2:2 F#2:2 G2:2
      drive: C2:2 C2 C2 C3:2 C2:2 C2:2 C2 C2 C3:2 G2:2
      minor: C4! G4 Eb4 G4 C5 G4 Eb4 G4
      major: C4! G4 E4 G4 C5 G4 E4 G4
      beat: ....x.......x...
      fill: ....x...o.xoxoxx
      tumble: .:8 G3 G3 Eb3 Eb3 C3 C3 G2 G2
    sections:
      loom: &loom
        strings: minor*6 major-5*2
        bass: riff*3 drive-5
        kick: x...
        snare: .:48 fill
        toms: C3:3 C3:3 G2:6 C3:2 G2:2
        hat: ..x.
        cymbal: x:64
      strike: &strike
        lead: motif | sneer | C5:4 Eb5:2 Ab5:2 .:2 Bb5:2 Ab5:4 | G5:2 . G5 .:2 F5:2 D5:2 B4:2 G4:4
        strings: minor*4 major-4*2 major-5*2
        bass: riff*2 drive-4 drive-5
        kick: x.....x.x.x.....
        snare: beat
        hat: x.o.
        cymbal: x:64
      again:
        <<: *strike
        lead: motif | sneer | Db5:4 F5:2 Ab5:2 .:2 Bb5:2 Ab5:4 | G5:3 G5:3 G5:2 B5:4 .:4
        organ: G3+C4+Eb4:32 | Ab3+Db4+F4:16 | G3+B3+D4:12 .:4
        strings: minor*4 major+1*2 major-5*2
        bass: riff*2 drive+1 drive-5
        toms: .:48 tumble
      defy: &defy
        lead: C6:6 Bb5:2 Ab5:4 Eb5:4 | F5:6 G5:2 Bb5:8 | Eb5:4 G5:2 Bb5:2 .:2 C6:2 Bb5:4 | G5:12 .:4
        organ: Ab3+C4+Eb4:16 | Bb3+D4+F4:16 | Bb3+Eb4+G4:16 | C4+Eb4+G4:16
        strings: major-4*2 major-2*2 major+3*2 minor*2
        bass: drive-4 drive-2 drive+3 drive
        kick: x...
        snare: beat
        hat: o.xo
        cymbal: x:32
      brink:
        <<: *defy
        lead: Ab5:6 G5:2 F5:4 C5:4 | Eb5:6 F5:2 Ab5:8 | G5:4 D5:4 G5:4 A5:4 | B5:12 .:4
        organ: Ab3+C4+F4:16 | Ab3+C4+Eb4:16 | G3+C4+D4:16 | G3+B3+D4+F4:16
        strings: minor+5*2 major-4*2 G4! D4 G3 D4 G4 D4 G3 D4 G4! D4 G3 D4 G4 D4 G3 D4 major-5*2
        bass: drive+5 drive-4 drive-5*2
        snare: beat*3 fill
      lurk:
        <<: *loom
        lead: motif-12 | .:16 | motif-11 | .:16
        organ: G3+C4+Eb4:32 | Ab3+Db4+E4:16 | G3+B3+D4:16
        strings: minor*4 minor+1*2 major-5*2
        bass: riff*2 drive+1 drive-5
    order: [loom, strike, again, defy, brink, lurk, strike, again]
