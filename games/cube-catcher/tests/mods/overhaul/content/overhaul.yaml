rules:
  blitz: {extends: "cube-catcher:challenge", clock: {seconds: 5, prism_every: 2}}

modes:
  blitz: {name: blitz, rules: blitz, board: false}
  target: {name: target, rules: "cube-catcher:free_play", cubes: [shell], script: target}

entities:
  shell: {extends: "cube-catcher:cube", points: 4, face_colors: ["#ff8844"], emblem: "cube-catcher:star"}

cubes:
  shell: {entity: shell, modes: [target], size: 0.5, script: shell}
  clock: {entity: shell, modes: [blitz], special: true, weight: 1000000, script: clock}

menu_items:
  blitz: {menu: home, order: 25, name: blitz, mode: blitz}
  target: {menu: home, order: 26, name: target, mode: target}

strings:
  blitz: Blitz
  target: Target
  wave: Wave

patches:
  - {target: "hud_widgets/cube-catcher:score", set: {script: points}}
  - {target: "hud_widgets/cube-catcher:countdown", set: {place: top_right}}
  - {target: "hud_widgets/cube-catcher:pointer", delete: true}
  - {target: "hud_controls/cube-catcher:bomb_size", delete: true}
  - {target: "menu_items/cube-catcher:home_settings", set: {name: wave, script: wave}}
  - {target: "menu_items/cube-catcher:home_leaderboard", set: {order: 300}}
  - {target: "menu_items/cube-catcher:home_quit", delete: true}
