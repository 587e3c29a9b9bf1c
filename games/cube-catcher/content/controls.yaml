# The four controls of free play. `base` saves them; they are hidden because the game shows them itself.
settings:
  paint: {name: paint, default: "cube-catcher:teal", max_length: 257, hidden: true}
  bomb_size: {name: bomb_size, default: 1, min: 0.5, max: 2, step: 0.05, hidden: true}
  background: {name: change_background, default: "cube-catcher:canyon", max_length: 257, hidden: true}
  bombs: {name: bombs, default: true, hidden: true}

paints:
  teal: {name: teal, color: teal, order: 1}
  red: {name: red, color: red, order: 2}
  yellow: {name: yellow, color: yellow, order: 3}
  green: {name: green, color: green, order: 4}
  blue: {name: blue, color: blue, order: 5}
  violet: {name: violet, color: violet, order: 6}
