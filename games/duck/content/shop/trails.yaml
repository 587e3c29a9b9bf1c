# A trail is an entity that rides on the duck's tail. The item's own sprite and colour are for still pictures.
shop_items:
  bubbles: {slot: trail, name: Bubbles, entity: bubble_trail, sprite: trail_bubble, price: 200, description: Fresh from the bath.}
  hearts: {slot: trail, name: Hearts, entity: heart_trail, sprite: trail_heart, color: "#ff6b9a", price: 400, description: Spread a little love.}
  stars: {slot: trail, name: Stardust, entity: star_trail, sprite: trail_star, color: "#ffc531", price: 650, description: Make a wish.}
  rainbow: {slot: trail, name: Rainbow, entity: rainbow_trail, price: 1150, description: The gold is at the duck end.}
  flames: {slot: trail, name: Flames, entity: flame_trail, sprite: trail_flame, achievement: ace, description: Not roast duck. Just fast.}

entities:
  duck_trail: {abstract: true, layer: -1}
  bubble_trail: {extends: duck_trail, emitter: {particles: trail_bubbles, rate: 16, offset: &tail [-34, 4]}}
  heart_trail: {extends: duck_trail, emitter: {particles: trail_hearts, rate: 13, offset: *tail}}
  star_trail: {extends: duck_trail, emitter: {particles: trail_stars, rate: 22, offset: *tail}}
  rainbow_trail: {extends: duck_trail, emitter: {particles: trail_rainbow, rate: 90, offset: *tail}}
  flame_trail: {extends: duck_trail, emitter: {particles: trail_flames, rate: 42, offset: *tail}}

# Speeds are pixels a second, gravity pixels a second squared, lives seconds and sizes pixels.
particles:
  trail:
    abstract: true
    direction: 180
    spread: 26
    radius: 7
    speed: [170, 240]
    life: [0.6, 0.9]
    size: [14, 24]
    scales: [0.6, 1, 0.9, 0]
    layer: -1
  trail_bubbles: {extends: trail, sprite: trail_bubble, gravity: -110, size: [10, 26]}
  trail_hearts: {extends: trail, sprite: trail_heart, gravity: -40, palette: ["#ff4f7e", "#ff8fb4", "#ff6b9a"]}
  trail_stars: {extends: trail, sprite: trail_star, spin: [-240, 240], spread: 36, size: [10, 22], palette: ["#ffc531", "#fff3b0"]}
  trail_flames: {extends: trail, sprite: trail_flame, speed: [260, 340], life: [0.35, 0.5], size: [20, 32], spread: 16}
  trail_rainbow:
    extends: trail
    spread: 0
    radius: 0
    speed: 220
    life: 0.55
    size: 26
    scales: [1, 1, 0.9, 0.7, 0]
    colors: ["#ff5a6e", "#ffa53b", "#ffe14d", "#62d96b", "#4cb8ff", "#a77bff"]
