levels:
  lagoon: {name: Blue Lagoon, order: 1.5, length: 60, scenery: {ground: water.svg}, spawns: [{id: "duck:balloon"}]}
