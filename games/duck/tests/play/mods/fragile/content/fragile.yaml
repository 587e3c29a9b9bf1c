modes:
  own: {script: stand_in}

menu_items:
  own: {menu: home, name: own, mode: own}

strings:
  own: Own

patches:
  - {target: "ducks/duck:player", set: {pilot_parts.steer: stand_in, pilot_parts.shoot: stand_in}}
  - {target: "hud_widgets/*", set: {script: stand_in}}
  - {target: "hud_controls/*", set: {script: stand_in}}
  - {target: "outfit_layers/duck:body", set: {script: stand_in}}
  - {target: "modes/duck:main", set: {script: stand_in}}
  - {target: "menu_items/duck:pause_*", set: {script: stand_in}}
  - {target: "menu_items/duck:home_start_game", set: {mode: own}}
