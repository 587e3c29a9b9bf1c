# More slots than one strip of tabs has room for.
shop_slots:
  boots: {name: Boots and Spurs, order: 200}
  capes: {name: Capes and Cloaks, order: 200}
  gloves: {name: Gloves and Mittens, order: 200}
  masks: {name: Masks and Visors, order: 200}
  rings: {name: Rings and Bangles, order: 200}
  umbrellas: {name: Umbrellas and Parasols, order: 200}

shop_items:
  boots: {slot: boots}
  capes: {slot: capes}
  gloves: {slot: gloves}
  masks: {slot: masks}
  rings: {slot: rings}
  umbrellas: {slot: umbrellas}
