shop_items:
  wig: {name: Wig, slot: hat, price: 5}
  dog: {name: Dog, slot: pet}
enemies:
  moth: {name: Moth}
achievements:
  starter: {name: Starter, stat: "fixture:games"}
