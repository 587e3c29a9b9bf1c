actions:
  up: {name: action_up, buttons: [w, up, pad_up]}
  down: {name: action_down, buttons: [s, down, pad_down]}
  left: {name: action_left, buttons: [a, left, pad_left]}
  right: {name: action_right, buttons: [d, right, pad_right]}
  shoot: {name: action_shoot, buttons: [space, pad_south]}
  quack: {name: action_quack, buttons: [e, pad_west]}
  dash: {name: action_dash, buttons: [left_shift, pad_east]}
  speed: {name: action_speed, buttons: ["1", pad_left_bumper]}
  immunity: {name: action_immunity, buttons: ["2", pad_right_bumper]}
  pause: {name: action_pause, buttons: [escape, pad_start]}
  quit: {name: action_quit, buttons: [f10]}

axes:
  across: {negative: left, positive: right, stick: pad_left_x}
  down: {negative: up, positive: down, stick: pad_left_y}
