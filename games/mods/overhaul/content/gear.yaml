# A new slot gets a tab in the store. Its `layer` says where its items are drawn: here, behind the duck's body.
shop_slots:
  back: {name: Gear, order: 45, layer: "duck:back"}

# Each picture is a 128-pixel square, centred on the duck.
shop_items:
  gear: {abstract: true, slot: back}

  cape: {extends: gear, name: Cape, sprite: art/cape.svg, price: 120, description: Adds nothing but drama.}
  key: {extends: gear, name: Wind-Up Key, sprite: art/key.svg, price: 300, description: So that is how it flaps.}
  rocket: {extends: gear, name: Rocket, sprite: art/rocket.svg, price: 600, description: For show. Keep flapping.}
  banner:
    {extends: gear, name: War Banner, sprite: art/banner.svg, achievement: heavy_feet, description: Look out below.}
