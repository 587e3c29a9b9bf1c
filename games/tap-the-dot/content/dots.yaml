# Distances are degrees round the ring. The usual mode has only `plain`.
dots:
  plain: {weight: 100}

  nut:
    name: nut
    hint: nut_hint
    modes: &modes [lock, daily]
    from_level: 3
    weight: 18
    worth: 2
    knocks: 1
    knock_distance: 60
    color: "#ffb35c"
    body: nut
    turns: true

  mine:
    name: mine
    hint: mine_hint
    modes: *modes
    from_level: 6
    weight: 14
    avoid: true
    color: hurt
    sprite: mine

  gem:
    name: gem
    hint: gem_hint
    modes: *modes
    from_level: 10
    weight: 14
    worth: 2
    size: 0.72
    color: "#6ff5ff"
    body: gem
    turns: true

  slider:
    name: slider
    hint: slider_hint
    modes: *modes
    from_level: 16
    weight: 14
    worth: 2
    hold: 75
    color: "#7dff8a"

  dart:
    name: dart
    hint: dart_hint
    modes: *modes
    from_level: 24
    weight: 14
    worth: 2
    drift: -0.3 # of the bar's speed
    farther: 40
    color: "#ff9af0"
    body: dart
    turns: true

  ghost:
    name: ghost
    hint: ghost_hint
    modes: *modes
    from_level: 34
    weight: 14
    worth: 2
    vanish: 45
    farther: 30
    color: "#e6e0ff"
    body: ghost

  battery:
    name: battery
    hint: battery_hint
    modes: *modes
    from_level: 46
    weight: 14
    worth: 2
    speed: 1.3 # times the bar's
    farther: 30
    color: "#f5ff5c"
    body: battery
    turns: true

# Each shape reaches just as far along the ring as a round dot would, so the bar touches it exactly while a tap hits.
sprites:
  nut: art/dots/nut.svg
  mine: art/dots/mine.svg
  gem: art/dots/gem.svg
  dart: art/dots/dart.svg
  ghost: art/dots/ghost.svg
  battery: art/dots/battery.svg
