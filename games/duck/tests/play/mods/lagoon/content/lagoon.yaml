levels:
  lagoon: {name: Blue Lagoon, order: 1.5, length: 60, scenery: {ground: water.svg}, spawns: [{id: "duck:balloon"}]}

starts:
  by_id: {scene: "duck:play", options: {level: "lagoon:lagoon", practice: true}}
  by_number: {scene: "duck:play", options: {level: 2}}
  astray: {scene: "duck:play", options: {level: "lagoon:swamp"}}
