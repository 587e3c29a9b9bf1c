# What there is to come back for. Only finished games against the clock count.
stats:
  stars: {name: Most stars, keep: highest}
  unhurt_stars: {name: Most stars without a saw, keep: highest}
  chain: {name: Best chain, keep: highest}
  combo: {name: Best combo, keep: highest}
  cubes: {name: Cubes caught}
  days: {name: Daily runs}

achievements:
  one_star: {order: 1, name: First Star, description: "Earn a star.", stat: stars, goal: 1}
  short_chain: {order: 2, name: Clean Sweep, description: "Catch a chain of 4.", stat: chain, goal: 4}
  regular: {order: 3, name: Regular, description: "Finish the daily run on 5 days.", stat: days, goal: 5}
  two_stars: {order: 4, name: Second Star, description: "Earn two stars in one game.", stat: stars, goal: 2}
  unhurt: {order: 5, name: Not a Scratch, description: "Earn two stars and touch no saw.", stat: unhurt_stars, goal: 2}
  long_chain: {order: 6, name: Avalanche, description: "Catch a chain of 10.", stat: chain, goal: 10}
  longest_combo: {order: 7, name: Unbroken, description: "Catch 150 in a row.", stat: combo, goal: 150}
  many_cubes: {order: 8, name: Collector, description: "Catch 3,000 cubes against the clock.", stat: cubes, goal: 3000}
  three_stars: {order: 9, name: Third Star, description: "Earn all three stars in one game.", stat: stars, goal: 3}
