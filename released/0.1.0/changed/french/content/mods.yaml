# Another mod's words are patched in the same way as a game's.
patches:
  - {target: "strings/volcano:use_frost", optional: true, set: {text: Givre}}
  - {target: "strings/volcano:frozen", optional: true, set: {text: "{count} gelés", one: "1 gelé"}}
  - {target: "strings/second-wind:show_meter", optional: true, set: {text: Jauge de second souffle}}
  - {target: "strings/second-wind:title", optional: true, set: {text: SECOND SOUFFLE}}
  - {target: "strings/second-wind:won", optional: true, set: {text: "+1 VIE"}}

  - {target: "levels/volcano:valley", optional: true, set: {name: Vallée des cendres}}
  - {target: "enemies/volcano:flamefish", optional: true, set: {name: Poisson-flamme}}
  - {target: "enemies/volcano:cinder", optional: true, set: {name: Escarbille}}
  - {target: "enemies/volcano:dragon", optional: true, set: {name: Vieux Fumant}}
  - {target: "obstacles/volcano:spire", optional: true, set: {name: Aiguille}}
  - {target: "obstacles/volcano:pumice", optional: true, set: {name: Pierre ponce}}
  - {target: "achievements/volcano:dragon_tamer", optional: true,
     set: {name: Dompteur de dragon, description: Battez le Vieux Fumant.}}

  - {target: "shop_items/hats:chef", optional: true,
     set: {name: Toque de chef, description: Plus sûr de ce côté-ci du four.}}
  - {target: "shop_items/hats:toadstool", optional: true,
     set: {name: Champignon, description: Il vous pousse sur la tête.}}
  - {target: "shop_items/hats:cowboy", optional: true,
     set: {name: Cow-boy, description: Contient une petite mare.}}
  - {target: "shop_items/hats:propeller", optional: true,
     set: {name: Calot à hélice, description: Au cas où les ailes lâcheraient.}}
