colors:
  sky: "#06061c"
  haze: "#3d1a94"
  floor: "#150b45"
  neon: "#a97bff"
  ink: "#0a0b2a"

sprites:
  logo: art/logo.svg
