paints:
  pink: {name: pink, color: "#ff8fc8"}

backgrounds:
  overcast:
    layers: [{sprite: "cube-catcher:cloud"}]

strings:
  pink: Pink
