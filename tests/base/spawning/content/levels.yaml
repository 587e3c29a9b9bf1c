entities: {ant: {}, bee: {}, cat: {}}

levels:
  zoo: {order: 1, spawns: [{id: ant, weight: 3}, {id: bee, weight: 0}, {id: cat}]}
  barn: {order: 2, spawns: [{id: bee, weight: 0}]}
  attic: {order: 2}
