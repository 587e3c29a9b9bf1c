# Someone who plays alone has both halves of the keyboard. Right Shift is only the second player's, so it brings
# them in.
actions:
  up: {name: up, order: 1, buttons: [w, up, pad_up], player_2: [up]}
  down: {name: down, order: 2, buttons: [s, down, pad_down], player_2: [down]}
  left: {name: left, order: 3, buttons: [a, left, pad_left], player_2: [left]}
  right: {name: right, order: 4, buttons: [d, right, pad_right], player_2: [right]}
  take: {name: take, order: 5, buttons: [space, enter, pad_south], player_2: [right_shift, enter]}
  pause: {name: pause, order: 6, buttons: [escape, pad_start]}
  join: [pad_select]

axes:
  across: {negative: left, positive: right, stick: pad_left_x}
  along: {negative: up, positive: down, stick: pad_left_y}

rumbles:
  hurt: {strong: 0.7, weak: 0.3, seconds: 0.15}
