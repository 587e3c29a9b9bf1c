translations:
  french:
    language: fr
    definitions:
      shop_items/chef: {name: Toque de chef, description: Plus sûr de ce côté-ci du four.}
      shop_items/toadstool: {name: Champignon, description: Il vous pousse sur la tête.}
      shop_items/cowboy: {name: Cow-boy, description: Contient une petite mare.}
      shop_items/propeller: {name: Calot à hélice, description: Au cas où les ailes lâcheraient.}
