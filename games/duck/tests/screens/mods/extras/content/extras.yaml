shop_items:
  fez: {slot: hat, name: Fez, sprite: fez.svg, price: 10}

enemies:
  moth: {extends: "duck:enemy", name: Moth, sprite: moth.svg, size: 64}

achievements:
  maiden_flight: {name: Maiden Flight, stat: "duck:games"}

difficulties:
  gentle: {extends: "duck:easy", name: Gentle, order: 0}

screen_widgets:
  on_home: {place: home, script: wave}
  on_store: {place: store, script: wave}
  on_high_scores: {place: high_scores, script: wave}
  on_stats: {place: stats, script: wave}
  on_pause: {place: pause, script: wave}
  on_over: {place: over, script: wave}

patches:
  - target: levels/duck:level_1
    append: {spawns: [{id: moth, weight: 1000}]}
