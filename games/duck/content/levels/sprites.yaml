# Parallax layers, from back to front. Each is 1280 wide, tiles sideways and stands on the bottom of the screen.
sprites:
  meadow_far: meadow_far.svg
  meadow_mid: meadow_mid.svg
  meadow_near: meadow_near.svg
  meadow_ground: meadow_ground.svg

  forest_far: forest_far.svg
  forest_mid: forest_mid.svg
  forest_near: forest_near.svg
  forest_ground: forest_ground.svg

  city_far: city_far.svg
  city_mid: city_mid.svg
  city_near: city_near.svg
  city_ground: city_ground.svg

  peaks_far: peaks_far.svg
  peaks_mid: peaks_mid.svg
  peaks_near: peaks_near.svg
  peaks_ground: peaks_ground.svg

  # What hangs in the skies, and falls from them.
  rainbow: rainbow.svg
  canopy: canopy.svg
  far_trunk: far_trunk.svg
  trunk: trunk.svg
  light_shaft: light_shaft.svg
  mist_bank: mist_bank.svg
  gear: gear.svg
  chimney: chimney.svg
  smog_bank: smog_bank.svg
  storm_bank: storm_bank.svg
  far_lightning: far_lightning.svg
  cloud_streak: cloud_streak.svg
  firefly: firefly.svg
  raindrop: raindrop.svg
