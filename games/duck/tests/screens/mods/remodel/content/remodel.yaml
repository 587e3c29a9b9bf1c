modes:
  duel: {name: duel, options: {boss: true, difficulty: "duck:insane"}, duck: statue}
  drill: {board: false, script: drill}

ducks:
  statue: {extends: "duck:player", x: 700, pilot_parts: {steer: "duck:nothing"}}

menu_items:
  duel: {menu: home, order: 15, name: duel, mode: duel}
  drill: {menu: pause, name: drill, mode: drill}
  about: {menu: pause, order: 5, name: about, scene: about}
  bell: {menu: home, name: bell, script: bell}

shop_slots:
  badge: {name: Badges, layer: badge}
  pet: {name: Pets, attached: true}

shop_items:
  coin: {slot: badge, name: Coin, sprite: "duck:coin"}
  spark: {slot: pet, name: Spark, sprite: "duck:spark", entity: spark}

entities:
  spark: {sprite: "duck:spark"}

outfit_layers:
  badge: {order: 25, x: -30, y: 20}

strings: {duel: Duel, drill: Drill, about: About, bell: Bell}

patches:
  - {target: "menu_items/duck:home_stats", delete: true}
  - {target: "menu_items/duck:home_settings", set: {order: 16}}
  - {target: "hud_widgets/duck:wallet", delete: true}
  - {target: "hud_widgets/duck:hearts", set: {order: 0}}
  - {target: "hud_widgets/duck:score", set: {place: bottom}}
  - {target: "outfit_layers/duck:wing", delete: true}
  - {target: "outfit_layers/duck:face", set: {order: 15}}
