# A background is the sky behind the menus, and the light and weather over every level's own sky.
# Places are pixels, and speeds pixels a second.
shop_items:
  day:
    slot: background
    name: Sunny Day
    description: Perfect flying weather.
    sky: {top: "#4fb4f5", bottom: "#d9f4ff", sprite: sun}
    over_levels: {share: 0}
  dawn:
    slot: background
    name: Dawn
    description: The early bird gets the coins.
    price: 350
    sky: {top: "#aaa9f5", bottom: "#ffd9cf", light: "#ffeef0", clouds: "#ffe3ee", sprite: sun, x: 0.7, y: 0.36}
    over_levels:
      share: 0.42
      pictures:
        - {id: mist, sprite: mist_bank, y: 520, every: 640, speed: 40, color: "#ffd9e6b0", layer: -35}
  sunset:
    slot: background
    name: Sunset
    description: Fly off into it.
    price: 600
    sky: {top: "#7a5ac8", bottom: "#ffb35c", light: "#ffcfd0", clouds: "#ffb9a8", sprite: sun, x: 0.78, y: 0.4}
    over_levels:
      share: 0.45
      pictures:
        - {id: high_streak, sprite: cloud_streak, x: 380, y: 215, every: 1010, speed: 8, color: "#ffd9d058"}
        - {id: low_streak, sprite: cloud_streak, x: 960, y: 318, every: 820, speed: 13, color: "#fff0c070"}
  night:
    slot: background
    name: Starry Night
    description: Well past a duck's bedtime.
    price: 1050
    sky: {top: "#1d2260", bottom: "#5d64b4", light: "#8f9bdc", clouds: "#7f86c8", sprite: moon, stars: 48}
    over_levels: {share: 0.4}
