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
