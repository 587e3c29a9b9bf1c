settings:
  volume: {name: volume, default: 0.8, step: 0.05, order: 10}
  music: {name: music, default: true, order: 20}
  effects: {name: effects, default: true, order: 30}
  shake: {name: shake, default: true, order: 40}
  fullscreen: {name: fullscreen, default: false, order: 90}
  # The name dialog keeps the last name here.
  player_name: {name: player_name, default: "", order: 5, hidden: true}
