actions:
  left: [left, a, pad_left]
  right: [right, d, pad_right]

axes:
  steer: {negative: left, positive: right, stick: pad_left_x}
