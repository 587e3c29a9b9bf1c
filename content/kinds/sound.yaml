kinds:
  sounds:
    description: A sound effect, read from a file or synthesised from layers.
    cosmetic: true
    shorthand: file
    fields:
      file: &file
        asset: [wav, ogg, flac, mp3]
        description: A recording, mono or stereo. When it is given, nothing is synthesised.
      volume: &volume
        type: number
        minimum: 0
        maximum: 4
        default: 1
        description: Multiplies the amplitude, though never so far that it would clip.
      pitch_variation:
        type: number
        minimum: 0
        maximum: 12
        default: 0
        description: Each play is up to this many semitones higher or lower, at random. A loop is not.
      layers:
        type: array
        minItems: 1
        maxItems: 16
        description: Waves that play together.
        items:
          type: object
          properties:
            id: &id
              type: string
              description: A name by which a patch can pick this layer.
            wave: &wave
              type: string
              enum: [sine, triangle, square, saw, noise]
              default: sine
              description: The shape of the wave, from the purest to the roughest. Noise has no pitch; shape it with a filter.
            harmonics: &harmonics
              type: array
              maxItems: 32
              items: {type: number, minimum: 0, maximum: 1}
              description: A shape of your own for a pitched wave, as the levels of 1, 2, 3, ... times the note's frequency.
            pulse_width: &pulse_width
              type: number
              minimum: 0.05
              maximum: 0.95
              default: 0.5
              description: The part of its cycle for which a square wave is high. Away from 0.5 it sounds thinner.
            note: &note
              type: [string, number]
              default: A4
              description: The pitch where no notation gives one, as a name (C4, F#3, Bb5) or in Hz, from 10 to 20000.
            notes:
              type: string
              description: A sequence in place of the one note, such as `C5 E5 . G5:2`. Each step lasts `length`.
            length:
              type: number
              minimum: 0.001
              maximum: 10
              default: 0.1
              description: Seconds for which the note, or each step of `notes`, is held.
            delay: &delay
              type: number
              minimum: 0
              maximum: 10
              default: 0
              description: Seconds by which this layer starts late.
            transpose: &transpose
              type: number
              minimum: -48
              maximum: 48
              default: 0
              description: Semitones added to every note.
            detune: &detune
              type: number
              minimum: 0
              maximum: 1
              default: 0
              description: Adds a flat copy on the left and a sharp one on the right, each this many semitones off; 0.1 sounds wide. Above 0, noise is stereo.
            slide: &slide
              type: number
              minimum: -96
              maximum: 96
              default: 0
              description: Semitones by which each note glides up, or down if negative, quickly at first.
            slide_time: &slide_time
              type: number
              minimum: 0.001
              maximum: 10
              description: Seconds that the slide takes. Left out, it takes the whole note.
            volume: &layer_volume
              type: number
              minimum: 0
              maximum: 4
              default: 1
              description: Multiplies the amplitude. At 1 a wave reaches about a quarter of full scale.
            pan: &pan
              type: number
              minimum: -1
              maximum: 1
              default: 0
              description: From -1 (left) to 1 (right).
            envelope: &envelope
              type: object
              description: How the level moves during each note.
              properties:
                attack: {type: number, minimum: 0.001, maximum: 10, default: 0.004, description: Seconds to rise to full level.}
                decay: {type: number, minimum: 0.001, maximum: 10, default: 0.3, description: Seconds to fall from there to `sustain`.}
                sustain:
                  type: number
                  minimum: 0
                  maximum: 1
                  default: 0
                  description: The level while the note is held. At 0 the note is struck, like a bell, and rings for its whole decay whatever its length.
                release: {type: number, minimum: 0.001, maximum: 10, default: 0.1, description: Seconds for a sustained note to fade once it is let go.}
            filter: &filter
              type: object
              description: Takes part of the spectrum away, by 12 dB an octave.
              properties:
                mode:
                  type: string
                  enum: [lowpass, highpass, bandpass]
                  default: lowpass
                  description: Keeps what lies below, above or around the cutoff.
                cutoff: {type: number, minimum: 20, maximum: 20000, default: 2000, description: Hz at the start of each note.}
                sweep_to: {type: number, minimum: 20, maximum: 20000, description: Hz to which the cutoff moves during each note.}
                sweep_time: {type: number, minimum: 0.001, maximum: 10, description: "Seconds that the sweep takes. Left out, it takes the whole note."}
                resonance: {type: number, minimum: 0, maximum: 1, default: 0, description: How much the filter rings at its cutoff.}
            vibrato: &vibrato
              type: object
              description: Makes the pitch waver.
              properties:
                depth: {type: number, minimum: 0, maximum: 12, default: 0.2, description: Semitones either way.}
                rate: {type: number, minimum: 0, maximum: 100, default: 5.5, description: Wavers a second.}
            fm: &fm
              type: object
              description: Bends the wave with a second one, for bells, glass and electric pianos.
              properties:
                ratio:
                  type: number
                  minimum: 0.1
                  maximum: 32
                  default: 2
                  description: The second wave's frequency over the note's. Whole numbers sound tuned, and others metallic.
                depth: {type: number, minimum: 0, maximum: 20, default: 1, description: "The modulation index, in radians. More is brighter."}
                decay: {type: number, minimum: 0.001, maximum: 10, description: "Seconds for the depth to fade to nothing. Left out, it stays."}
      echo:
        type: object
        description: Repeats of a synthesised sound, left and right in turn.
        properties:
          time: {type: number, minimum: 0.01, maximum: 2, default: 0.15, description: Seconds between repeats.}
          feedback: &feedback {type: number, minimum: 0, maximum: 0.8, default: 0.35, description: Each echo's level over that of the one before.}
          volume: {type: number, minimum: 0, maximum: 1, default: 0.3, description: The first repeat's level.}
      reverb:
        type: object
        description: Makes a synthesised sound ring on as if in a room.
        properties:
          time: {type: number, minimum: 0.1, maximum: 10, default: 1, description: Seconds for the room to fall silent.}
          volume: {type: number, minimum: 0, maximum: 1, default: 0.25, description: The room's level.}

  music:
    description: A piece of music that loops, read from a file or synthesised from instruments and sections.
    cosmetic: true
    shorthand: file
    fields:
      file: *file
      volume: *volume
      tempo: {type: number, minimum: 30, maximum: 400, default: 120, description: Beats a minute.}
      beats_per_bar: {type: integer, minimum: 1, maximum: 16, default: 4, description: Beats between bar lines.}
      steps_per_beat: {type: integer, minimum: 1, maximum: 12, default: 4, description: Steps of notation in a beat.}
      swing: {type: number, minimum: 0, maximum: 0.5, default: 0, description: The part of a step by which every second step is late; 0.33 gives triplets.}
      echo_beats: {type: number, minimum: 0.1, maximum: 2, default: 0.75, description: Beats between the repeats of the echo that the instruments share.}
      echo_feedback: *feedback
      reverb_time: {type: number, minimum: 0.1, maximum: 10, default: 2, description: Seconds for the room that the instruments share to fall silent.}
      instruments:
        type: object
        description: What plays, by name.
        additionalProperties:
          type: object
          required: [layers]
          properties:
            layers:
              type: array
              minItems: 1
              maxItems: 16
              description: Waves that play each note together.
              items:
                type: object
                properties:
                  id: *id
                  wave: *wave
                  harmonics: *harmonics
                  pulse_width: *pulse_width
                  note: *note
                  delay: *delay
                  transpose: *transpose
                  detune: *detune
                  slide: *slide
                  slide_time: *slide_time
                  volume: *layer_volume
                  pan: *pan
                  envelope: *envelope
                  filter: *filter
                  vibrato: *vibrato
                  fm: *fm
            volume: {type: number, minimum: 0, maximum: 4, default: 1, description: Multiplies the amplitude of all its layers.}
            echo: {type: number, minimum: 0, maximum: 1, default: 0, description: How much of it goes to the echo.}
            reverb: {type: number, minimum: 0, maximum: 1, default: 0, description: How much of it goes to the room.}
            pump: {type: number, minimum: 0, maximum: 1, default: 0, description: "How far it dips on each beat, to make way for a kick drum."}
      patterns:
        type: object
        description: Lines of notation by name, for tracks to play (`riff`), transpose (`riff+5`) and repeat (`riff*4`).
        additionalProperties: {type: string}
      sections:
        type: object
        description: Parts of the piece by name. Each gives instruments a track of notation, and shorter tracks repeat to fill the longest.
        additionalProperties:
          type: object
          additionalProperties: {type: string}
      order:
        type: array
        items: {type: string}
        description: The sections as they are played. A piece with one section needs none.
