# The rule's number is a definition, not a setting: a run may depend only on its seed, its options and its input.
# Another mod can still patch it, as `second-wind:streaks/second-wind:main`.
kinds:
  streaks:
    description: What wins back a life. The one in use is `main`.
    fields:
      hits: {type: integer, minimum: 1, maximum: 8, description: Perfect hits in a row.}
    required: [hits]

streaks:
  main: {hits: 3}

# This changes only what is shown, so a replay comes out the same whichever way it is set.
settings:
  meter: {name: show_meter, default: true}

strings:
  show_meter: Second Wind meter
  title: SECOND WIND
  won: +1 LIFE

# Times are seconds, and slides semitones. The game is in A minor.
sounds:
  life:
    layers:
      - {notes: A4 C5 E5 A5 E6, length: 0.06, volume: 0.5, fm: {ratio: 2, depth: 0.8}, envelope: {decay: 0.6}}
    reverb: {time: 1.2, volume: 0.3}

patches:
  # A perfect hit is now a step towards a life, so its sparkle becomes a bell over a heartbeat.
  - target: sounds/tap-the-dot:perfect
    set:
      layers:
        - {note: G6, volume: 0.4, fm: {ratio: 2, depth: 0.5, decay: 0.1}, envelope: {decay: 0.4}}
        - {note: C2, notes: xX, length: 0.13, slide: -5, volume: 0.6, harmonics: [1, 0.5], envelope: {decay: 0.14}}
