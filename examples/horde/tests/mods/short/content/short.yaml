starts:
  wand: {scene: "horde:play", options: {weapon: "horde:wand"}}
  blades: {scene: "horde:play", options: {weapon: "horde:blades"}}
  bell: {scene: "horde:play", options: {weapon: "horde:bell"}}
  storm: {scene: "horde:play", options: {weapon: "horde:storm"}}
  axe: {scene: "horde:play", options: {weapon: "horde:axe"}}
  duel: {scene: "horde:play", options: {seconds: 300}}

patches:
  - target: waves/horde:king
    set: {alive: 10}
  - target: enemies/horde:king
    set: {health: 2000}
  - target: heroes/horde:frost
    set: {max_health: 1, weapon: "horde:boots"}
