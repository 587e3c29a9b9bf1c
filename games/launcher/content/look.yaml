colors:
  sky: "#06061c"
  haze: "#2a1366"
  floor: "#0a0626"
  neon: "#a97bff"
  ink: "#0a0b2a"

sprites:
  logo: art/logo.svg
