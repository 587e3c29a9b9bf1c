modes:
  own: {rules: "tap-the-dot:main", dots: [own], script: stand_in}

dots:
  own: {modes: [own], script: stand_in}

menu_items:
  own: {menu: home, name: own, mode: own}

strings:
  own: Own

patches:
  - {target: "hud_widgets/*", set: {script: stand_in}}
  - {target: "hud_controls/*", set: {script: stand_in}}
  - {target: "modes/tap-the-dot:*", set: {script: stand_in}}
  - {target: "dots/tap-the-dot:*", set: {script: stand_in}}
  - {target: "menu_items/tap-the-dot:pause_*", set: {script: stand_in}}
