actions:
  smite: [x]

abilities:
  smite: {name: Smite, sprite: "duck:spark", action: smite, cooldown: 5, spawn: smite}

entities:
  smite: {lifetime: 0.1, behaviours: [smite]}

power_ups:
  magnet: {extends: "duck:power_up", name: Magnet, sprite: "duck:coin", magnet: 600}

hud_widgets:
  altitude: {place: top_left, script: altitude}
