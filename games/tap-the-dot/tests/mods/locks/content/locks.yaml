# A kind of dot for the game's locks, and a mode with locks of its own.
dots:
  shield:
    name: shield
    hint: shield_hint
    modes: ["tap-the-dot:lock"]
    from_level: 2
    knocks: 2
    drift: 0.25
    script: shield

rules:
  short: {extends: "tap-the-dot:lock", lock: {dots: 1, dots_per_level: 1, most_dots: 2}}

modes:
  short: {rules: short, board: false}

menu_items:
  short: {menu: home, order: 15, name: short, mode: short}

strings:
  shield: Shield
  shield_hint: Three taps win a life
  short: Short locks
