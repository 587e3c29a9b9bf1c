modes:
  main: {order: 10, pairs: true}
  daily: {order: 20, name: daily_run, daily: true, upgrades: random, options: {difficulty: "duck:normal"}}
