shop_slots:
  hat: {name: Hats}

shop_items:
  cap: {name: Cap, slot: hat, price: 5, color: "#4cc9f0"}
  crown: {name: Crown, slot: hat, achievement: bouncy, color: "base:gold"}
