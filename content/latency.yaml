# The player's latency, and the screen that measures it.
settings:
  latency: {name: latency, default: 0, min: -100, max: 500, step: 5, order: 95}   # milliseconds

music:
  metronome:
    tempo: 80   # as in scripts/scenes/latency.lua
    steps_per_beat: 1
    instruments:
      block:
        layers:
          - {note: A5, volume: 1.5, envelope: {attack: 0.001, decay: 0.08}}
          - {note: E7, volume: 0.5, envelope: {attack: 0.001, decay: 0.02}}
    sections:
      bar: {block: x x x x}

strings:
  latency: Latency
  latency_value: "{value} ms"
  latency_measure: Measure
  latency_advice: Tap any key, button or empty spot in time with the clicks. Go by ear.
  latency_result: That is now your sound latency.
  latency_uneven: Those taps were too uneven. Keep going.
