# Times are seconds, slides and pitch variations are semitones, and cutoffs are Hz.
sounds:
  splash:
    pitch_variation: 1.5
    layers:
      - {note: 140, slide: 14, volume: 0.7, envelope: {attack: 0.01, decay: 0.18}}
      - {wave: noise, volume: 0.6, envelope: {attack: 0.01, decay: 0.3}, filter: {cutoff: 1800, sweep_to: 400}}
  eruption:
    pitch_variation: 1
    layers:
      - {note: 90, slide: -10, volume: 0.8, envelope: {attack: 0.01, decay: 0.5}}
      - {wave: noise, volume: 1, envelope: {attack: 0.03, decay: 0.6}, filter: {cutoff: 400, sweep_to: 2200}}
  frost:
    layers:
      - {notes: D7 A6 G6 D6 A5, length: 0.06, volume: 0.35, fm: {ratio: 3.5, depth: 0.5}, envelope: {decay: 0.6}}
    reverb: {time: 1.4, volume: 0.3}
  shatter:
    pitch_variation: 1
    layers:
      - {notes: G6 D7, length: 0.03, volume: 0.25, fm: {ratio: 3.5, depth: 0.7}, envelope: {decay: 0.15}}

# A stamping dance in D minor, whose G and D are in tune with Duck's pickups. A bar is eight steps.
music:
  valley:
    tempo: 138
    steps_per_beat: 2
    volume: 0.5
    instruments:
      reed:
        echo: 0.2
        reverb: 0.25
        layers:
          - wave: square
            pulse_width: 0.35
            volume: 0.45
            vibrato: {depth: 0.1, rate: 6}
            envelope: {attack: 0.015, decay: 0.3, sustain: 0.6, release: 0.08}
            filter: {cutoff: 2200}
      marimba:
        reverb: 0.2
        layers: [{volume: 0.4, pan: -0.35, fm: {ratio: 4, depth: 0.7, decay: 0.06}, envelope: {decay: 0.3}}]
      bass:
        layers: [{wave: saw, volume: 0.8, envelope: {decay: 0.35}, filter: {cutoff: 900, sweep_to: 250}}]
      drum:
        layers: [{note: 130, slide: -16, slide_time: 0.08, volume: 1.3, envelope: {decay: 0.25}}]
      shaker:
        layers: [{wave: noise, volume: 0.5, pan: 0.3, envelope: {decay: 0.07}, filter: {mode: bandpass, cutoff: 5500}}]
    patterns:
      call: D5:3 F5 A5:2 G5 F5 | E5 F5 D5:4 . A4
      climb: Bb5:3 A5 G5:2 D5:2 | A5:3 G5 F5:2 D5:2
      minor: D4 A4 F4 D4 A4 F4 D4 A4
      major: D4 A4 F#4 D4 A4 F#4 D4 A4
      stamp: D2 . . D2 . . A2 D3?
    sections:
      verse: &verse
        reed: call | Bb4:3 D5 F5:2 E5 D5 | E5:3 C#5 A4:3 . | call | G5:2 E5:2 C5:2 E5:2 | D5:6 .:2
        marimba: minor*2 major-4 major-5 minor*2 major-2 minor
        bass: stamp*2 stamp-4 stamp-5 stamp*2 stamp-2 stamp
        drum: X..x..x.
        shaker: o.xo.oxo
      bridge:
        reed: climb | G5:3 F5 E5:2 C5:2 | F5:2 A5:2 C6:3 . | climb | F5:2 D5:2 Bb4:2 D5:2 | E5:4 A5:3 .
        marimba: minor+5 minor major-2 major+3 minor+5 minor major-4 major-5
        bass: stamp+5 stamp stamp-2 stamp+3 stamp+5 stamp stamp-4 stamp-5
        drum: X...x...*7 X.xoxoxx
        shaker: oxoxoxox
      # A rest from the tune, so that it is welcome when it comes back.
      embers: {marimba: minor*2 major-4 major-5, bass: stamp*2 stamp-4 stamp-5, drum: X..x..xo}
      last_verse: {<<: *verse, drum: X.ox.oxo}
    order: [verse, bridge, last_verse, embers]
