rules:
  sprint: {extends: "tap-the-dot:main", lives: 2, points: 2}

modes:
  sprint: {name: sprint, rules: sprint, dots: [shell, late], script: sprint}
  practice: {rules: "tap-the-dot:main", board: false, dots: [runner]}

dots:
  shell: {modes: [sprint], worth: 3, size: 0.5, color: "#ff8844", script: shell}
  late: {modes: [sprint], from_level: 2, weight: 1000000, speed: 0.5, sprite: "base:icon_coin"}
  runner: {modes: [practice], script: runner}

menu_items:
  sprint: {menu: home, order: 15, name: sprint, mode: sprint}
  practice: {menu: home, order: 16, name: practice, mode: practice}
  sprint_board: {menu: home, order: 25, name: sprint_board, action: leaderboard, mode: sprint}

strings:
  sprint: Sprint
  practice: Practice
  sprint_board: Best sprints
  wave: Wave

patches:
  - {target: "hud_widgets/tap-the-dot:lives", set: {script: life_bar}}
  - {target: "hud_widgets/tap-the-dot:level", set: {place: right}}
  - {target: "hud_widgets/tap-the-dot:hint", delete: true}
  - {target: "menu_items/tap-the-dot:home_settings", set: {name: wave, script: wave}}
  - {target: "menu_items/tap-the-dot:home_leaderboard", set: {order: 300}}
  - {target: "menu_items/tap-the-dot:home_quit", delete: true}
