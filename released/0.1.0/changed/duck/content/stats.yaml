# `main.lua` records these from the events of a run.
stats:
  distance: {order: 10, name: Distance travelled, unit: m}
  games: {order: 20, name: Games played}
  time: {order: 30, name: Total time, format: duration}
  coins: {order: 40, name: Coins earned}
  enemies: {order: 50, name: Enemies defeated, keys: enemies}
  bosses: {order: 60, name: Bosses defeated}
  average_time: {order: 70, name: Average time, format: duration, average: {of: time, per: games}}
  average_score: {order: 80, name: Average score, average: {of: score, per: games}}

  score: {hidden: true, name: Points scored}
  level: {hidden: true, name: Furthest level, keep: highest}
  power_ups: {hidden: true, name: Power-ups used}
  purchases: {hidden: true, name: Things bought}
