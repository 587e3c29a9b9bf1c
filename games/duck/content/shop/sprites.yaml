sprites:
  # Hats and accessories are 128 x 128, and are drawn over the duck at the same point.
  hat_cap: hat_cap.svg
  hat_top: hat_top.svg
  hat_crown: hat_crown.svg
  hat_pirate: hat_pirate.svg
  hat_wizard: hat_wizard.svg
  hat_viking: hat_viking.svg
  hat_party: hat_party.svg
  hat_halo: hat_halo.svg
  accessory_bow_tie: accessory_bow_tie.svg
  accessory_scarf: accessory_scarf.svg
  accessory_shades: accessory_shades.svg
  accessory_monocle: accessory_monocle.svg
  accessory_medal: accessory_medal.svg
  accessory_headphones: accessory_headphones.svg

  # Particles of trails.
  trail_bubble: trail_bubble.svg
  trail_star: trail_star.svg
  trail_heart: trail_heart.svg
  trail_flame: trail_flame.svg

  # The sky.
  sun: sun.svg
  moon: moon.svg
  cloud_1: cloud_1.svg
  cloud_2: cloud_2.svg
  cloud_3: cloud_3.svg
