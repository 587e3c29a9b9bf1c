# A country gallop in G major: a flute and a fiddle over a rolling banjo.
music:
  meadow:
    tempo: 138
    steps_per_beat: 2
    volume: 0.4
    reverb_time: 1.5
    instruments:
      flute:
        echo: 0.12
        reverb: 0.3
        layers:
          - harmonics: [1, 0.35, 0.18, 0.05]
            volume: 0.6
            vibrato: {depth: 0.1}
            envelope: {attack: 0.02, decay: 0.3, sustain: 0.65, release: 0.07}
          - {wave: noise, volume: 0.1, envelope: {attack: 0.01, decay: 0.08}, filter: {mode: bandpass, cutoff: 2600, resonance: 0.4}}
      fiddle:
        reverb: 0.35
        layers:
          - wave: saw
            detune: 0.05
            volume: 0.36
            pan: 0.3
            vibrato: {depth: 0.14, rate: 6}
            envelope: {attack: 0.05, sustain: 0.8, release: 0.12}
            filter: {cutoff: 2600, resonance: 0.2}
      banjo:
        reverb: 0.15
        layers:
          - wave: square
            pulse_width: 0.2
            volume: 0.7
            pan: -0.4
            envelope: {attack: 0.002, decay: 0.36}
            filter: {cutoff: 4200, sweep_to: 900, resonance: 0.2}
      bass:
        layers:
          - {harmonics: [1, 0.6, 0.3, 0.12], volume: 1.1, envelope: {attack: 0.008, decay: 0.5}}
      kick:
        layers:
          - {note: 140, slide: -17, slide_time: 0.06, volume: 1.45, envelope: {attack: 0.002, decay: 0.2}}
      snare:
        reverb: 0.25
        layers:
          - {wave: noise, volume: 1.35, envelope: {attack: 0.003, decay: 0.13}, filter: {mode: bandpass, cutoff: 2600}}
          - {wave: triangle, note: 230, slide: -4, volume: 0.47, envelope: {attack: 0.002, decay: 0.08}}
      tambourine:
        layers:
          - {wave: noise, volume: 0.85, pan: 0.4, envelope: {attack: 0.005, decay: 0.09}, filter: {mode: bandpass, cutoff: 7500, resonance: 0.5}}
    patterns:
      motif: G4:2 B4 D5 . E5 D5:2
      major: G3! B3 D4 G4! B3 D4 G4! D4
      minor: E3! B3 E4 G4! B3 E4 G4! E4
      bounce: G2:2 . G2? D2:2 . D2?
      beat: ..x...x.
      fill: ..x.oxox
    sections:
      rise: &rise
        flute: motif | G5:2 D5 B4 . D5 B4:2 | motif+5 | F#5 E5 D5:4 .:2
        banjo: major*2 major+5 major-5
        bass: bounce*2 bounce+5 D2:2 D2:2 E2:2 F#2:2
        kick: x...
        snare: beat
        tambourine: .o
      land: &land
        flute: motif | G5:2 E5 B4 . E5 G5:2 | A5 G5 E5 C5 D5:2 F#5:2 | G5:4 .:4
        banjo: major minor C4! E4 G4 E4 D4! F#4 A4 F#4 major
        bass: bounce bounce-3 C2:2 C3:2 D2:2 D3:2 bounce
        kick: x...
        snare: beat*3 fill
        tambourine: .o
      rise_together: {<<: *rise, fiddle: "B3:4 D4:4 | G4:6 F#4:2 | E4:4 G4:4 | A4:4 F#4:2 D4:2", tambourine: ox}
      land_together: {<<: *land, fiddle: "B3:4 D4:4 | E4:4 G4:4 | E4:4 F#4:2 A4:2 | B4:4 G4 A4 B4 D5", tambourine: ox}
      soar: &soar
        flute: E5:3 G5:3 C6:2 | A5:3 F#5:3 D5:2 | F#5:3 A5:3 B5:2 | G5:6 E5 F#5
        fiddle: C5:3 E5:5 | D5:3 A4:5 | D5:3 F#5:5 | E5:4 B4:4
        banjo: major+5 major-5 minor+7 minor
        bass: bounce+5 bounce+7 bounce+4 bounce-3
        kick: x..xx...
        snare: beat
        tambourine: ox
      glide:
        <<: *soar
        flute: A5:3 E5:3 C5:2 | E5:3 G5:3 A5:2 | A5:2 . A5 G5:2 F#5:2 | E5:2 D5:4 .:2
        fiddle: C5:3 A4:5 | G4:3 C5:5 | D5:4 A4:4 | F#4:6 .:2
        banjo: minor+5 major+5 major+7 major-5
        bass: bounce+2 bounce+5 bounce+7 D2:2 D2:2 E2:2 F#2:2
        snare: beat*3 fill
      picking:
        banjo: motif | major | motif-7 | major-5
        bass: bounce*2 bounce+5 bounce+7
        kick: x...
        snare: .:24 fill
        tambourine: oox.
    order: [rise, land, rise_together, land_together, soar, glide, picking]
