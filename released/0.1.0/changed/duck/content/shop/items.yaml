# Prices are coins: the cheapest is about two flights through the first level.
# A hat or an accessory is a 128-pixel square, centred on the duck and drawn over it.
shop_slots:
  color: {name: Colours, order: 10, default: yellow}
  hat: {name: Hats, order: 20}
  trail: {name: Trails, order: 30}
  accessory: {name: Accessories, order: 40}
  background: {name: Backgrounds, order: 50, default: day}

shop_items:
  yellow: {slot: color, name: Duckling, color: "#ffd93b", description: As nature and the bathtub intended.}
  white: {slot: color, name: Snowdrop, color: "#ffffff", price: 150, description: Do not fly near the mud.}
  pink: {slot: color, name: Flamingo, color: "#ff9cc2", price: 250, description: All of the colour and none of the legs.}
  green: {slot: color, name: Mallard, color: "#6fd68a", price: 250, description: A pond classic.}
  blue: {slot: color, name: Bluebell, color: "#7cc4ff", price: 350, description: Hard to spot on a fine day.}
  violet: {slot: color, name: Lavender, color: "#c3a2ff", price: 500, description: Smells as good as it looks.}
  slate: {slot: color, name: Midnight, color: "#7d80a8", price: 700, description: For secret missions.}
  orange: {slot: color, name: Marmalade, color: "#ff9d3b", achievement: nest_egg, description: Rich and a little sticky.}

  cap: {slot: hat, name: Cap, sprite: hat_cap, price: 150, description: Keeps the sun out of one eye.}
  party_hat: {slot: hat, name: Party Hat, sprite: hat_party, price: 250, description: Every flight is an occasion.}
  top_hat: {slot: hat, name: Top Hat, sprite: hat_top, price: 450, description: Frightfully aerodynamic.}
  pirate_hat: {slot: hat, name: Pirate Hat, sprite: hat_pirate, price: 650, description: The terror of the seven ponds.}
  viking_helmet: {slot: hat, name: Viking Helmet, sprite: hat_viking, price: 900, description: For raids on the bread bin.}
  wizard_hat: {slot: hat, name: Wizard Hat, sprite: hat_wizard, price: 1200, description: Abra-quack-dabra.}
  crown: {slot: hat, name: Crown, sprite: hat_crown, achievement: round_trip, description: Ruler of all the skies.}
  halo: {slot: hat, name: Halo, sprite: hat_halo, achievement: frequent_flyer, description: Earned the hard way.}

  bow_tie: {slot: accessory, name: Bow Tie, sprite: accessory_bow_tie, price: 200, description: Dressed for dinner. Not as dinner.}
  scarf: {slot: accessory, name: Scarf, sprite: accessory_scarf, price: 300, description: It is chilly up there.}
  shades: {slot: accessory, name: Shades, sprite: accessory_shades, price: 500, description: Never looks back at an explosion.}
  monocle: {slot: accessory, name: Monocle, sprite: accessory_monocle, price: 700, description: The better to judge wasps with.}
  headphones: {slot: accessory, name: Headphones, sprite: accessory_headphones, price: 950, description: Drum and beak.}
  medal: {slot: accessory, name: Medal, sprite: accessory_medal, achievement: giant_slayer, description: For valour above the meadow.}
