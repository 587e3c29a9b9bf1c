actions:
  jump: {name: jump, order: 1, buttons: [space, pad_south]}
  pause: {name: pause, order: 2, buttons: [escape, pad_start]}

strings: {jump: Jump, pause: Pause}
