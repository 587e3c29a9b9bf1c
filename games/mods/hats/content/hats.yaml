# A hat is one entry and its picture: a 128-pixel square, centred on the duck and drawn over it. The store, the save
# and the flight all work from `shop_items`, so there is nothing to register. Prices are coins.
shop_items:
  # A template says once what its children share, and never shows in the store.
  hat: {abstract: true, slot: hat}

  chef: {extends: hat, name: Chef's Toque, sprite: chef.svg, price: 100, description: Safest on this side of the oven.}
  toadstool: {extends: hat, name: Toadstool, sprite: toadstool.svg, price: 200, description: It grows on you.}
  cowboy: {extends: hat, name: Ten-Gallon Hat, sprite: cowboy.svg, price: 400, description: Holds a small pond.}

  # An item with an achievement is a prize, and has no price.
  propeller:
    extends: hat
    name: Propeller Cap
    sprite: propeller.svg
    achievement: "duck:fledgling"
    description: In case the wings give out.
