modes:
  own: {rules: "cube-catcher:free_play", cubes: [own], script: stand_in}

cubes:
  own: {entity: "cube-catcher:prism", modes: [own], script: stand_in}

menu_items:
  own: {menu: home, name: own, mode: own}

strings:
  own: Own

patches:
  - {target: "hud_widgets/*", set: {script: stand_in}}
  - {target: "hud_controls/*", set: {script: stand_in}}
  - {target: "modes/cube-catcher:*", set: {script: stand_in}}
  - {target: "cubes/cube-catcher:*", set: {script: stand_in}}
  - {target: "menu_items/cube-catcher:pause_*", set: {script: stand_in}}
