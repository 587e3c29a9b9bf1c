# Every beat is an obstacle, so that the way through is as tight as it can be. One is far too big for the sky.
obstacles:
  boulder: {extends: "duck:obstacle", shape: {type: circle}, size: [150, 900], appears: {weight: 0.5}}

patches:
  - {target: "levels/*", remove: {spawns: ["duck:wasp", "duck:crow", "duck:frog", "duck:bat", "duck:spider", "duck:drone", "duck:hawk", "duck:puffer"]}}
  - {target: "rules/duck:main", set: {formation_chance: 0, gift_every: 1000}}

starts:
  easy: {scene: "duck:play", options: {difficulty: "duck:easy", level: 1}}
  normal: {scene: "duck:play", options: {difficulty: "duck:normal", level: 2}}
  hard: {scene: "duck:play", options: {difficulty: "duck:hard", level: 3}}
  insane: {scene: "duck:play", options: {difficulty: "duck:insane", level: 4}}
  last_lap_1: {scene: "duck:play", options: {difficulty: "duck:insane", level: 41}}
  last_lap_2: {scene: "duck:play", options: {difficulty: "duck:insane", level: 42}}
  last_lap_3: {scene: "duck:play", options: {difficulty: "duck:insane", level: 43}}
  last_lap_4: {scene: "duck:play", options: {difficulty: "duck:insane", level: 44}}
