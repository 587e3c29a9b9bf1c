# A tiptoe in A minor and 12/8: a clarinet, a marimba and hand drums, with an owl in the trees.
music:
  forest:
    tempo: 108
    steps_per_beat: 3
    volume: 0.44
    echo_beats: 1
    reverb_time: 2.6
    instruments:
      clarinet:
        reverb: 0.3
        layers:
          - harmonics: [1, 0.04, 0.55, 0.05, 0.25, 0.03, 0.08]
            transpose: -12
            volume: 0.65
            vibrato: {depth: 0.05, rate: 5}
            envelope: {attack: 0.025, decay: 0.3, sustain: 0.6, release: 0.07}
      ocarina:
        echo: 0.25
        reverb: 0.4
        layers:
          - {harmonics: [1, 0.06, 0.08], volume: 0.4, vibrato: {depth: 0.16, rate: 5}, envelope: {attack: 0.05, sustain: 0.8, release: 0.18}}
      marimba:
        reverb: 0.25
        layers:
          - {volume: 0.65, pan: -0.35, fm: {ratio: 3, depth: 1.2, decay: 0.06}, envelope: {attack: 0.002, decay: 0.4}}
      owl:
        echo: 0.4
        reverb: 0.6
        layers:
          - {slide: -1, volume: 0.6, pan: 0.6, envelope: {attack: 0.05, decay: 0.35}}
      bass:
        reverb: 0.08
        layers:
          - {wave: saw, volume: 1.3, envelope: {attack: 0.008, decay: 0.6}, filter: {cutoff: 900, sweep_to: 200}}
      drum:
        reverb: 0.15
        layers:
          - {harmonics: [1, 0.2], note: 115, slide: -9, slide_time: 0.08, volume: 1.45, envelope: {attack: 0.003, decay: 0.28}}
      block:
        reverb: 0.35
        layers:
          - {note: A5, volume: 0.7, pan: 0.35, fm: {ratio: 1.5, depth: 1, decay: 0.02}, envelope: {attack: 0.001, decay: 0.06}}
      leaves:
        layers:
          - {wave: noise, detune: 1, volume: 0.55, envelope: {attack: 0.015, decay: 0.08}, filter: {mode: bandpass, cutoff: 6000, resonance: 0.3}}
    patterns:
      motif: A4:3 C5:2 E5 .:2 F5 E5:3
      minor: A4 E4? A4? C5 A4? E4?
      major: A4 E4? A4? C#5 A4? E4?
      creep: A2:3 E2:2 A2?
    sections:
      tiptoe: &tiptoe
        clarinet: &question motif | C5:2 A4 C5:2 E5 D#5:2 E5 .:3 | D5:3 F5:2 A5 .:2 Bb5 A5:3 | G#5:2 F5 E5:2 D5 B4:3 .:3
        marimba: minor*4 minor-7*2 major-5*2
        bass: creep*4 creep+5*2 creep-5 E2:2 F#2 G#2:3
        drum: x....ox.....
        block: ...x.....x.o
        leaves: x.o
      peek: &peek
        clarinet: &answer motif | C5:2 A4 C5:2 F5 A5:3 .:3 | F5:2 E5 D5:2 F5 E5:2 D5 B4:2 G#4 | A4:6 .:6
        marimba: minor*2 major-4*2 minor-7 major-5 minor*2
        bass: creep*2 creep-4*2 creep+5 creep-5 creep*2
        drum: x....ox.....
        block: ...x.....x.o
        leaves: x.o
        owl: .:42 E5:2 C5:4
      glade: &glade
        ocarina: A5:6 G5:3 F5:3 | G5:5 E5 C5:6 | F5:6 E5:3 D5:3 | E5:5 C5 A4:6
        marimba: major-4*2 major+3*2 minor-7*2 minor*2
        bass: creep-4*2 creep+3*2 creep+5*2 creep*2
        drum: x.o..ox..o.o
        block: ...x..
        leaves: xoo
      deeper:
        <<: *glade
        ocarina: C5:3 F5:2 A5 C6:3 A5:3 | B5:5 G5 D5:6 | F5:3 D5:2 F5 Bb5:3 A5:3 | G#5:6 E5:3 .:3
        clarinet: A4:6 C5:6 | D5:6 B4:6 | D5:6 F5:6 | E5:6 B4:3 G#4:3
        marimba: major-4*2 major-2*2 major+1*2 major-5*2
        bass: creep-4*2 creep-2*2 creep+1*2 creep-5 E2:2 F#2 G#2:3
      follow: {<<: *tiptoe, ocarina: *question, clarinet: "E4:12 | A4:9 .:3 | F4:6 A4:6 | G#4:9 .:3", leaves: xoo}
      away: {<<: *peek, ocarina: *answer, leaves: xoo}
    order: [tiptoe, peek, glade, deeper, follow, away]
