# Everything is in A minor. `hit` is a C, so raised along the major pentatonic scale it stays in key.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  start:
    pitch_variation: 0.05
    layers:
      - wave: saw
        notes: A4 E5 A5
        length: 0.06
        detune: 0.1
        volume: 0.75
        envelope: {decay: 0.35}
        filter: {cutoff: 4200, sweep_to: 900, resonance: 0.25}
      - {note: A2, slide: -12, volume: 0.8, envelope: {decay: 0.3}}
      - wave: noise
        detune: 1
        volume: 0.4
        envelope: {attack: 0.12, decay: 0.25}
        filter: {mode: bandpass, cutoff: 600, sweep_to: 6000, resonance: 0.5}
    echo: {time: 0.18, volume: 0.2}
    reverb: {time: 1, volume: 0.2}

  # Heard hundreds of times: an instant, round attack, and a tail that is gone before the next dot.
  hit:
    pitch_variation: 0.04
    layers:
      - {id: glass, note: C5, volume: 1.25, fm: {ratio: 2, depth: 1.5, decay: 0.14}, envelope: {attack: 0.002, decay: 0.34}}
      - {id: shine, note: C6, detune: 0.1, volume: 0.25, envelope: {attack: 0.002, decay: 0.22}}
      - {id: knock, note: C4, slide: -14, volume: 0.7, envelope: {attack: 0.001, decay: 0.07}}
    reverb: {time: 0.7, volume: 0.16}

  # Only Cs and Gs, so that it stays in key when it is raised along with `hit`.
  perfect:
    pitch_variation: 0.04
    layers:
      - notes: G5 C6 G6
        length: 0.04
        detune: 0.07
        volume: 0.45
        fm: {ratio: 2, depth: 0.6, decay: 0.12}
        envelope: {attack: 0.002, decay: 0.38}
      - {wave: noise, detune: 1, volume: 0.14, envelope: {decay: 0.2}, filter: {mode: bandpass, cutoff: 9000}}
    echo: {time: 0.12, feedback: 0.3, volume: 0.22}
    reverb: {time: 1, volume: 0.25}

  miss:
    pitch_variation: 0.6
    layers:
      - wave: saw
        notes: A2+Eb3
        detune: 0.3
        slide: -4
        volume: 1.1
        envelope: {decay: 0.34}
        filter: {cutoff: 2200, sweep_to: 300, resonance: 0.3}
      - {note: 150, slide: -16, volume: 0.9, envelope: {attack: 0.002, decay: 0.16}}
      - {wave: noise, volume: 0.7, envelope: {attack: 0.002, decay: 0.08}, filter: {mode: bandpass, cutoff: 900}}

  passed:
    pitch_variation: 0.4
    layers:
      - {wave: triangle, note: E5, slide: -14, detune: 0.2, volume: 1, envelope: {attack: 0.012, decay: 0.45}}
      - wave: noise
        detune: 1
        volume: 1.2
        envelope: {attack: 0.03, decay: 0.35}
        filter: {mode: bandpass, cutoff: 2600, sweep_to: 300, resonance: 0.5}
      - {note: A2, slide: -5, delay: 0.06, volume: 0.6, envelope: {attack: 0.01, decay: 0.3}}
    reverb: {time: 0.7, volume: 0.15}

  level_up:
    pitch_variation: 0.05
    layers:
      - wave: square
        pulse_width: 0.3
        notes: C5 E5 G5 C6 D6 E6!
        length: 0.055
        detune: 0.08
        volume: 0.6
        envelope: {decay: 0.32}
        filter: {cutoff: 4500, sweep_to: 1400}
      - wave: saw
        notes: C4+G4+E5
        length: 0.3
        detune: 0.14
        volume: 0.3
        envelope: {attack: 0.2, sustain: 1, release: 0.45}
        filter: {cutoff: 500, sweep_to: 3200, sweep_time: 0.35, resonance: 0.3}
    echo: {time: 0.18, volume: 0.25}
    reverb: {time: 1.2, volume: 0.25}

  # Two heartbeats, each with a warning tone that a small speaker can carry.
  low_lives:
    pitch_variation: 0.1
    layers:
      - {harmonics: [1, 0.45, 0.2], note: 90, notes: X.x...X.x, length: 0.085, slide: -7, volume: 0.9, envelope: {attack: 0.008, decay: 0.18}}
      - {wave: triangle, notes: "F5 . E5 .:3 F5 . E5", length: 0.085, volume: 0.5, envelope: {attack: 0.01, decay: 0.2}}
    reverb: {time: 0.7, volume: 0.18}

  game_over:
    pitch_variation: 0.05
    layers:
      - id: fall
        wave: saw
        notes: E5 C5 B4 G4
        length: 0.17
        detune: 0.12
        volume: 0.85
        envelope: {attack: 0.008, decay: 0.45}
        filter: {cutoff: 2800, sweep_to: 600, resonance: 0.2}
      - id: chord
        wave: saw
        notes: A3+C4+E4+A4
        delay: 0.68
        detune: 0.15
        volume: 0.5
        envelope: {attack: 0.015, decay: 2.2}
        filter: {cutoff: 2400, sweep_to: 200}
      - {id: floor, harmonics: [1, 0.5, 0.2], note: A1, delay: 0.68, volume: 0.7, envelope: {attack: 0.01, decay: 1.8}}
      - {id: power_down, wave: triangle, note: A3, slide: -24, volume: 0.6, envelope: {decay: 0.7}}
    reverb: {time: 2, volume: 0.35}

music:
  menu:
    tempo: 84
    steps_per_beat: 2
    volume: 0.52
    echo_feedback: 0.45
    reverb_time: 3.2
    instruments:
      pad:
        reverb: 0.5
        layers:
          - wave: saw
            detune: 0.12
            volume: 0.2
            envelope: {attack: 0.7, sustain: 1, release: 1.2}
            filter: {cutoff: 500, sweep_to: 1300}
      bell:
        echo: 0.3
        reverb: 0.22
        layers:
          - {volume: 0.68, fm: {ratio: 2, depth: 1.2, decay: 0.7}, envelope: {attack: 0.006, decay: 1.9}}
          - {transpose: 12, detune: 0.06, volume: 0.1, envelope: {decay: 0.9}}
      ripple:
        echo: 0.5
        reverb: 0.4
        layers:
          - {wave: triangle, volume: 0.26, pan: -0.35, envelope: {attack: 0.008, decay: 0.45}}
      bass:
        layers:
          - {harmonics: [1, 0.45, 0.15, 0.05], volume: 0.55, envelope: {attack: 0.025, decay: 1.2, sustain: 0.55, release: 0.15}}
      kick:
        layers:
          - {note: 120, slide: -16, slide_time: 0.08, volume: 0.85, envelope: {decay: 0.28}}
      snap:
        reverb: 0.7
        layers:
          - {wave: noise, volume: 0.8, envelope: {attack: 0.002, decay: 0.1}, filter: {mode: bandpass, cutoff: 1900, resonance: 0.4}}
      shaker:
        layers:
          - {wave: noise, volume: 0.2, pan: 0.4, envelope: {attack: 0.012, decay: 0.08}, filter: {mode: bandpass, cutoff: 8000, resonance: 0.3}}
    patterns:
      root: A2:5 A2:2 .
      minor: A3 E4 A4 B4 C5 B4 A4 E4
      major: C4 G4 C5 D5 E5 D5 C5 G4
    sections:
      dusk: &dusk
        bell: .:2 E5 G5 A5:3 E5 | G5:3 E5 C5:4 | .:2 C5 D5 E5:3 G5 | D5:8
        pad: A3+C4+E4+G4:8 | A3+C4+E4+F4:8 | G3+B3+C4+E4:8 | G3+B3+D4+E4:8
        bass: root root-4 root+3 root-2
        kick: x....o..
        shaker: .x.o
      streets:
        <<: *dusk
        bell: .:2 E5 G5 A5:3 B5 | C6:3 A5 E5:4 | .:2 G5 E5 D5:3 C5 | B4:6 C5 D5
        ripple: minor major-7 major major-5
        snap: ..x.
      lights: &lights
        bell: F5:3 A5 C6:2 A5:2 | B5:3 G5 E5:4 | A5:3 C6 E6:2 C6:2 | D6:3 B5 G5:4
        pad: A3+C4+D4+F4:8 | G3+B3+D4+E4:8 | A3+C4+E4+F4:8 | G3+B3+D4+G4:8
        ripple: minor+5 E4 G4 B4 D5 E5 D5 B4 G4 major-7 major-5
        bass: root-7 root-5 root-4 root-2
        kick: x..ox...
        snap: ..x.
        shaker: ox
      home:
        <<: *lights
        bell: C6:3 A5 F5:2 A5:2 | G5:3 E5 B4:4 | C5:2 E5:2 A5:3 G5 | D5:8
    order: [dusk, streets, lights, home]

  play:
    tempo: 124
    volume: 0.42
    reverb_time: 1.8
    instruments:
      kick:
        layers:
          - {note: 170, slide: -21, slide_time: 0.07, volume: 1.65, envelope: {attack: 0.002, decay: 0.3}}
          - {wave: noise, volume: 0.35, envelope: {attack: 0.001, decay: 0.015}, filter: {mode: bandpass, cutoff: 2500}}
      snare:
        reverb: 0.45
        layers:
          - {wave: triangle, note: 220, slide: -5, volume: 0.6, envelope: {attack: 0.002, decay: 0.12}}
          - {wave: noise, volume: 1.6, detune: 1, envelope: {attack: 0.002, decay: 0.22}, filter: {mode: bandpass, cutoff: 2300}}
      hat:
        layers:
          - {wave: noise, volume: 0.6, pan: 0.3, envelope: {attack: 0.002, decay: 0.06}, filter: {mode: bandpass, cutoff: 9000, resonance: 0.3}}
      cymbal:
        reverb: 0.3
        layers:
          - {wave: noise, volume: 0.32, detune: 1, envelope: {decay: 1.8}, filter: {mode: bandpass, cutoff: 7500, sweep_to: 5000}}
      riser:
        reverb: 0.4
        layers:
          - wave: noise
            volume: 0.35
            detune: 1
            envelope: {attack: 1.9, decay: 0.15}
            filter: {mode: bandpass, cutoff: 200, sweep_to: 6000, resonance: 0.5}
      bass:
        pump: 0.5
        layers:
          - wave: saw
            volume: 0.85
            envelope: {decay: 0.14, sustain: 0.4, release: 0.03}
            filter: {cutoff: 1800, sweep_to: 380, sweep_time: 0.12, resonance: 0.3}
          - {volume: 0.4, envelope: {decay: 0.15, sustain: 0.6, release: 0.03}}
      pad:
        pump: 0.75
        reverb: 0.35
        layers:
          - {wave: saw, detune: 0.15, volume: 0.27, envelope: {attack: 0.04, sustain: 1, release: 0.25}, filter: {cutoff: 1700}}
      arp:
        pump: 0.3
        echo: 0.4
        reverb: 0.15
        layers:
          - wave: square
            pulse_width: 0.3
            volume: 0.45
            pan: -0.3
            envelope: {decay: 0.17}
            filter: {cutoff: 3800, sweep_to: 800, resonance: 0.3}
      lead:
        echo: 0.3
        reverb: 0.35
        layers:
          - wave: saw
            detune: 0.09
            volume: 0.62
            vibrato: {depth: 0.08}
            envelope: {attack: 0.012, decay: 0.35, sustain: 0.6, release: 0.09}
            filter: {cutoff: 3800, sweep_to: 2000, sweep_time: 0.3}
          - {wave: triangle, transpose: -12, volume: 0.25, envelope: {attack: 0.012, sustain: 0.7, release: 0.09}}
    patterns:
      gallop: A1:2 A2 A1 A1:2 A2 A1 A1:2 A2 A1 A1 A2 A1 A2
      minor: A3 E4 A4 C5 E4 A4 C5 E5 A3 E4 A4 C5 E5 C5 A4 E4
      major: C4 G4 C5 E5 G4 C5 E5 G5 C4 G4 C5 E5 G5 E5 C5 G4
      call: E5:3 E5:3 D5:2 E5:4 A4:2 C5:2 | C5:3 C5:3 A4:2 C5:4 .:2 D5:2
      hook: A5:6 G5:2 E5:4 C5:2 E5:2
      backbeat: ....x.......x...
      fill: ....x.....o.xoxx
    sections:
      groove: &groove
        pad: A3+C4+E4:16 | A3+C4+F4:16 | G3+C4+E4:16 | G3+B3+D4:16
        arp: minor major-7 major major-5
        bass: gallop gallop-4 gallop+3 gallop-2
        kick: x...
        snare: backbeat
        hat: ..x.
      verse:
        <<: *groove
        lead: call | E5:3 E5:3 D5:2 E5:4 G5:4 | D5:10 .:2 B4:2 D5:2
        hat: o.xo
      climb:
        <<: *groove
        lead: call | E5:3 G5:3 E5:2 D5:4 C5:4 | B4:6 C5:2 D5:4 E5:2 G5:2
        hat: o.xo
        snare: backbeat*3 fill
        riser: .:48 x:16
      chorus: &chorus
        lead: hook | G5:6 E5:2 D5:4 B4:2 D5:2 | E5:3 C5:3 E5:2 A5:4 B5:4 | C6:6 B5:2 G5:4 E5:2 G5:2
        pad: A3+C4+F4+A4:16 | B3+D4+G4:16 | A3+C4+E4+A4:16 | G3+C4+E4+G4:16
        arp: major-7 major-5 minor major
        bass: gallop-4 gallop-2 gallop gallop+3
        kick: x...
        snare: backbeat
        hat: ooXo
        cymbal: x:64
      close:
        <<: *chorus
        lead: hook | G5:6 A5:2 B5:4 G5:2 D5:2 | E5:3 D5:3 C5:2 D5:4 B4:4 | A4:12 .:4
        pad: A3+C4+F4+A4:16 | B3+D4+G4:16 | G3+B3+E4+G4:16 | A3+C4+E4:16
        arp: major-7 major-5 minor-5 minor
        bass: gallop-4 gallop-2 gallop-5 gallop
        snare: backbeat*3 fill
      breath:
        pad: A3+D4+F4:16 | A3+C4+F4:16 | G3+C4+D4:16 | G3+B3+D4:16
        arp: minor+5 major-7 major-5*2
        bass: D2:16 | F2:16 | G2:16 | gallop-2
        kick: x:16 | x:16 | x:8*2 | x...*4
        snare: .:48 | o...o...o.o.xoxx
        hat: ..x.
        riser: .:48 x:16
    order: [groove, verse, climb, chorus, close, breath]
