achievements:
  fledgling: {order: 1, name: Fledgling, description: Fly 500 m in all., stat: distance, goal: 500, sprite: icon_dash}
  migration: {order: 2, name: Migration, description: "Fly 25,000 m in all.", stat: distance, goal: 25000, sprite: sun}
  frequent_flyer: {order: 3, name: Frequent Flyer, description: Play 25 games., stat: games, goal: 25, sprite: balloon}
  pocket_money: {order: 4, name: Pocket Money, description: Collect 250 coins., stat: coins, goal: 250, sprite: coin}
  nest_egg: {order: 5, name: Nest Egg, description: "Collect 5,000 coins.", stat: coins, goal: 5000, sprite: "base:icon_coin"}
  dapper: {order: 6, name: Dapper Duck, description: Buy 5 things in the store., stat: purchases, goal: 5, sprite: heart}
  scrapper: {order: 7, name: Scrapper, description: Defeat 25 enemies., stat: enemies, goal: 25, sprite: crow}
  pest_control: {order: 8, name: Pest Control, description: Defeat 100 wasps., stat: enemies, key: "duck:wasp", goal: 100, sprite: wasp}
  ace: {order: 9, name: Flying Ace, description: Defeat 500 enemies., stat: enemies, goal: 500, sprite: hawk}
  supercharged: {order: 10, name: Supercharged, description: Use 20 power-ups., stat: power_ups, goal: 20, sprite: power_speed}
  giant_slayer: {order: 11, name: Giant Slayer, description: Defeat a boss., stat: bosses, sprite: queen_wasp}
  round_trip: {order: 12, name: Round Trip, description: Get past the fourth boss., stat: level, goal: 5, sprite: trophy}
