# Enemies pop and whistle; bosses growl and boom. What announces an attack is louder than what follows it.
# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  # An eggshell cracks on something hollow.
  enemy_hit:
    pitch_variation: 1.5
    layers:
      - {wave: triangle, note: 520, slide: -9, volume: 0.75, envelope: {attack: 0.002, decay: 0.1}}
      - {wave: noise, notes: xo, length: 0.02, volume: 0.75, envelope: {attack: 0.002, decay: 0.04}, filter: {mode: bandpass, cutoff: 2300, resonance: 0.4}}

  enemy_down:
    pitch_variation: 1.2
    layers:
      - {id: pop, note: 420, slide: -20, volume: 1, envelope: {attack: 0.003, decay: 0.16}}
      - {id: puff, wave: noise, detune: 1, volume: 1, envelope: {attack: 0.008, decay: 0.3}, filter: {cutoff: 2600, sweep_to: 300}}
      - {id: stars, wave: triangle, notes: ". D6 A5 G5?", length: 0.05, volume: 0.35, envelope: {decay: 0.15}}
    reverb: {time: 0.6, volume: 0.14}

  # Falls where the duck's shot rises, so that the two are never confused.
  enemy_shot:
    pitch_variation: 1.2
    layers:
      - wave: square
        pulse_width: 0.3
        note: 900
        slide: -15
        volume: 0.55
        envelope: {attack: 0.005, decay: 0.16}
        filter: {cutoff: 2600, sweep_to: 700, resonance: 0.3}

  dive:
    pitch_variation: 1
    layers:
      - {harmonics: [1, 0.2], note: 1600, slide: -19, slide_time: 1.2, volume: 0.4, vibrato: {depth: 0.3, rate: 22}, envelope: {attack: 0.06, decay: 0.7}}
      - wave: noise
        volume: 0.8
        envelope: {attack: 0.2, decay: 0.45}
        filter: {mode: bandpass, cutoff: 2800, sweep_to: 500, resonance: 0.55}

  warning:
    pitch_variation: 0.1
    layers:
      - wave: square
        notes: G5+Db5 . G5+Db5
        length: 0.075
        volume: 0.65
        envelope: {attack: 0.008, decay: 0.1, sustain: 0.7, release: 0.05}
        filter: {cutoff: 2200}
    reverb: {time: 0.5, volume: 0.12}

  # Three blows of low brass, in the key of the boss's music.
  boss_appear:
    pitch_variation: 0.05
    layers:
      - wave: saw
        notes: C3+G3:2 . Eb3+Bb3:2 . F#2+F#3+C4:8
        length: 0.12
        detune: 0.14
        volume: 0.55
        envelope: {attack: 0.03, decay: 0.5, sustain: 0.6, release: 0.3}
        filter: {cutoff: 350, sweep_to: 1700, sweep_time: 0.16, resonance: 0.3}
      - {harmonics: [1, 0.4, 0.15], note: 110, notes: xxX, length: 0.36, slide: -9, slide_time: 0.1, volume: 0.7, envelope: {decay: 0.7}}
      - {wave: noise, detune: 1, delay: 0.72, volume: 0.5, envelope: {attack: 0.02, decay: 1.6}, filter: {mode: bandpass, cutoff: 3000, sweep_to: 700}}
    reverb: {time: 1.8, volume: 0.28}

  boss_windup:
    pitch_variation: 0.5
    layers:
      - wave: saw
        note: C3
        length: 0.6
        slide: 26
        slide_time: 2
        detune: 0.15
        volume: 0.7
        vibrato: {depth: 0.8, rate: 16}
        envelope: {attack: 0.25, sustain: 1, release: 0.1}
        filter: {cutoff: 450, sweep_to: 2800, resonance: 0.45}
      - wave: noise
        volume: 0.6
        envelope: {attack: 0.55, decay: 0.15}
        filter: {mode: bandpass, cutoff: 300, sweep_to: 3000, resonance: 0.6}

  boss_attack:
    pitch_variation: 1
    layers:
      - {wave: saw, note: G3, slide: -15, detune: 0.25, volume: 0.8, envelope: {attack: 0.006, decay: 0.32}, filter: {cutoff: 2400, sweep_to: 300, resonance: 0.35}}
      - {wave: noise, detune: 1, volume: 1.15, envelope: {attack: 0.01, decay: 0.3}, filter: {mode: bandpass, cutoff: 1600, sweep_to: 300}}
      - {note: 130, slide: -12, volume: 0.6, envelope: {decay: 0.22}}

  # Heard at every egg that lands, so it is short and dull.
  boss_hit:
    pitch_variation: 1.5
    layers:
      - {note: 260, slide: -7, volume: 0.95, fm: {ratio: 1.4, depth: 1.6, decay: 0.08}, envelope: {attack: 0.002, decay: 0.15}}
      - {wave: noise, volume: 0.75, envelope: {attack: 0.002, decay: 0.05}, filter: {mode: bandpass, cutoff: 1300, resonance: 0.3}}

  # A roar.
  boss_phase:
    pitch_variation: 0.6
    layers:
      - &roar
        wave: saw
        notes: C3+F#3
        length: 0.6
        slide: -5
        slide_time: 1.8
        detune: 0.3
        volume: 1
        vibrato: {depth: 1.5, rate: 31}
        envelope: {attack: 0.07, decay: 0.8, sustain: 0.6, release: 0.4}
        filter: {mode: bandpass, cutoff: 1000, sweep_to: 400, resonance: 0.5}
      - <<: *roar
        filter: {mode: bandpass, cutoff: 2200, sweep_to: 1100, resonance: 0.6}
      - {harmonics: [1, 0.4], note: 110, slide: -12, volume: 0.9, envelope: {decay: 0.7}}
    reverb: {time: 1.4, volume: 0.25}

  # A string of bursts, then the music's motif in triumph.
  boss_down:
    pitch_variation: 0.05
    layers:
      - {wave: noise, notes: x.xo.X, length: 0.1, detune: 1, volume: 1.5, envelope: {decay: 0.6}, filter: {cutoff: 2200, sweep_to: 150}}
      - {harmonics: [1, 0.3], note: 140, notes: x.xo.X, length: 0.1, slide: -18, volume: 0.9, envelope: {decay: 0.4}}
      - &fanfare
        wave: saw
        notes: C5:2 E5 G5 . A5 G5:2
        length: 0.1
        delay: 0.85
        detune: 0.08
        volume: 0.8
        envelope: {attack: 0.015, decay: 0.15, sustain: 0.65, release: 0.07}
        filter: {cutoff: 1100, sweep_to: 3400, sweep_time: 0.06}
      - <<: *fanfare
        notes: C3+G3+E4:4 F3+C4+F4:2 G3+B3+D4:2 C3+G4+E5+C6:6
        volume: 0.4
        envelope: {attack: 0.02, decay: 0.4, sustain: 0.6, release: 0.3}
      - {notes: C6 E6 G6 C7, length: 0.06, delay: 1.65, volume: 0.22, envelope: {decay: 0.8}}
    reverb: {time: 1.6, volume: 0.25}
