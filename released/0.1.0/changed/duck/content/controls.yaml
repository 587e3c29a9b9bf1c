actions:
  up: {name: action_up, order: 10, buttons: [w, up, pad_up]}
  down: {name: action_down, order: 20, buttons: [s, down, pad_down]}
  left: {name: action_left, order: 30, buttons: [a, left, pad_left]}
  right: {name: action_right, order: 40, buttons: [d, right, pad_right]}
  shoot: {name: action_shoot, order: 50, buttons: [space, pad_south]}
  quack: {name: action_quack, order: 60, buttons: [e, pad_west]}
  dash: {name: action_dash, order: 70, buttons: [left_shift, pad_east]}
  speed: {name: action_speed, order: 80, buttons: ["1", pad_left_bumper]}
  immunity: {name: action_immunity, order: 90, buttons: ["2", pad_right_bumper]}
  pause: {name: action_pause, order: 100, buttons: [escape, pad_start]}
  quit: {name: action_quit, order: 110, buttons: [f10]}

axes:
  across: {negative: left, positive: right, stick: pad_left_x}
  down: {negative: up, positive: down, stick: pad_left_y}
