kinds:
  supplies:
    description: The duck's eggs and armour. The one in use is `main`.
    fields:
      eggs: {type: integer, minimum: 1, description: "The most eggs that it carries, and starts with."}
      lay_time: {type: number, minimum: 0.05, description: Seconds to lay one more.}
      stomp_eggs: {type: integer, minimum: 0, description: Eggs that a stomp gives.}
      plates: {type: integer, minimum: 0, description: Plates of armour at the start. Each stops one hit.}
      most_plates: {type: integer, minimum: 0, maximum: 6, description: The most plates that it can wear.}
      spare_plate: {type: integer, minimum: 0, description: Coins for a plate that it has no room for.}
      shot_harm: {type: number, minimum: 0, description: Multiplies the harm that an enemy's shot does.}
    required: [eggs, lay_time, stomp_eggs, plates, most_plates, spare_plate, shot_harm]

  "duck:pickups":
    fields:
      eggs: {type: integer, minimum: 0, default: 0, description: Eggs that it gives.}
      plates: {type: integer, minimum: 0, default: 0, description: Plates of armour that it gives.}

supplies:
  main: {eggs: 10, lay_time: 0.9, stomp_eggs: 4, plates: 1, most_plates: 3, spare_plate: 10, shot_harm: 0.5}

pickups:
  # It flies to the duck, as the coins of a defeated enemy do.
  carton:
    extends: "duck:pickup"
    name: Egg Carton
    sprite: carton
    layer: 3
    scrolls: 0
    lifetime: 6 # seconds
    motion: {speed: 260, acceleration: 1300, max_speed: 1100, seek: {tag: player, turn: 900}, wave: {amplitude: 0}}
    eggs: 5
    sound: reload
    glow: "duck:hud_paper"
  plate: {extends: "duck:pickup", name: Armour, sprite: plate, plates: 1, sound: clank, glow: steel, appears: {weight: 4}}

patches:
  # There are fewer eggs, so each hits harder.
  - target: shots/duck:egg
    multiply: {damage: 2}
    set: {scale: 1.3}
  - target: enemies/*
    append: {drops: [{id: carton, chance: 0.3}]}

  # The health bar takes the place of the hearts, and the hint teaches flapping.
  - target: hud_widgets/duck:hearts
    set: {script: health}
  - target: hud_widgets/duck:hint
    set: {script: hint}

hud_widgets:
  eggs: {place: top_left, order: -250, script: eggs}

# Between the body, at 20, and the wing, at 30.
outfit_layers:
  armour: {order: 25, script: armour}

sprites:
  carton: art/carton.svg
  plate: art/plate.svg
  breastplate: art/breastplate.svg

colors:
  steel: "#b9d4f2"
  healthy: "#52dd8a"

particles:
  shards:
    {sprite: plate, count: 6, speed: [220, 460], gravity: 1200, spin: [-600, 600], life: [0.4, 0.7], size: [12, 20],
     layer: 6}

strings:
  how_to_flap: "Tap {up} to flap, hold it to glide   ·   {down} to stomp   ·   {shoot} to shoot"
