# Names in the kinds that only Duck has.
patches:
  - {target: "difficulties/duck:easy", optional: true, set: {name: Facile}}
  - {target: "difficulties/duck:hard", optional: true, set: {name: Difficile}}
  - {target: "difficulties/duck:insane", optional: true, set: {name: Infernal}}
  - {target: "pickups/duck:coin", optional: true, set: {name: Pièce}}
  - {target: "pickups/duck:loot", optional: true, set: {name: Pièce}}
  - {target: "pickups/duck:heart", optional: true, set: {name: Cœur}}
  - {target: "pickups/duck:prize_heart", optional: true, set: {name: Cœur}}
  - {target: "power_ups/duck:speed", optional: true, set: {name: Vitesse}}
  - {target: "power_ups/duck:immunity", optional: true, set: {name: Immunité}}
  - {target: "power_ups/duck:fake_speed", optional: true, set: {name: Ralenti}}
  - {target: "abilities/duck:shot", optional: true, set: {name: Tir}}
  - {target: "abilities/duck:quack", optional: true, set: {name: Coin-coin}}
  - {target: "abilities/duck:dash", optional: true, set: {name: Ruée}}
  - {target: "power_ups/volcano:frost", optional: true, set: {name: Givre}}
