# Duck stores a power-up, gives it a button and times it. What Frost does is in scripts/main.lua.
power_ups:
  frost:
    extends: "duck:power_up"
    name: Frost
    sprite: frost
    order: 3
    action: frost
    appears: {weight: 6, levels: [valley]}
    duration: 7 # seconds
    glow: ice
    start_sound: frost

# An action with a name gets a row under Settings, Controls.
actions:
  frost: {name: use_frost, buttons: ["3", pad_north]}

entities:
  frost_ring:
    size: 240 # pixels
    layer: 4
    color: "#9be8ff28"
    shape: {type: circle, outline_color: ice, outline_width: 4}
    collider: {radius: 120, hits: [enemy_shot]}
    emitter: {particles: flakes, rate: 24}
    behaviours: [freeze]

hud_widgets:
  frozen: {place: top_left, script: frozen}

particles:
  flakes: {shape: star, count: 8, radius: 110, speed: [10, 50], life: [0.4, 0.8], size: [8, 16], layer: 4}
  shatter: {extends: flakes, radius: 8, speed: [120, 300], drag: 4, colors: [ice]}

sprites:
  frost: art/frost.svg

colors:
  ice: "#c9f3ff"

strings:
  use_frost: Use frost
  frozen: "{count} frozen"
