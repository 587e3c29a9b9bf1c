# A background is the sky, and the light that it throws over every level.
shop_items:
  day:
    slot: background
    name: Sunny Day
    description: Perfect flying weather.
    sky: {top: "#4fb4f5", bottom: "#d9f4ff", sprite: sun}
  dawn:
    slot: background
    name: Dawn
    description: The early bird gets the coins.
    price: 350
    sky: {top: "#9fb4f2", bottom: "#ffe0c2", light: "#ffeef0", clouds: "#ffe3ee", sprite: sun, x: 0.7, y: 0.36}
  sunset:
    slot: background
    name: Sunset
    description: Fly off into it.
    price: 600
    sky: {top: "#7a5ac8", bottom: "#ffb35c", light: "#ffcfd0", clouds: "#ffb9a8", sprite: sun, x: 0.78, y: 0.4}
  night:
    slot: background
    name: Starry Night
    description: Well past a duck's bedtime.
    price: 1050
    sky: {top: "#1d2260", bottom: "#5d64b4", light: "#8f9bdc", clouds: "#7f86c8", sprite: moon, stars: 48}
