# Missions that come before Duck's own, a rank and an upgrade.
events:
  hiccup: {description: The duck has quacked.}

missions:
  clean: {order: 1, extends: "duck:unhurt", goal: 30}
  hiccups: {order: 2, stars: 5, text: hiccups, event: hiccup, goal: 2}
  fleet: {order: 3, extends: "duck:hunt", goal: 1, upgrade: boots}
  brave: {order: 4, extends: "duck:hard", goal: 10}

ranks:
  tidy: {name: tidy, stars: 1, gadgets: 1}

upgrades:
  boots: {name: Boots, sprite: "duck:feather", price: 5, agility: 2}

strings:
  hiccups: "Hiccup {count} times"
  tidy: Tidy
