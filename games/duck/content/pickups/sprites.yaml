sprites:
  coin:
    file: coin.svg
    sheet: {columns: 5}
    animations:
      spin: {frames: [0, 0, 0, 1, 2, 3, 4], fps: 11}
  heart: heart.svg
  heart_empty: heart_empty.svg
  power_speed: power_speed.svg
  power_immunity: power_immunity.svg
  power_fake: power_fake.svg
