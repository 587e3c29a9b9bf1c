menu_items:
  own: {menu: home, name: own, script: fail}

strings:
  own: Own

patches:
  - {target: "menu_items/tap-the-dot:home_play", set: {script: fail}}
