# White, 24 pixels square, to be tinted.
sprites:
  icon_chart: icon_chart.svg
  icon_clock: icon_clock.svg
  icon_eye: icon_eye.svg
  icon_flag: icon_flag.svg
  icon_crown: icon_crown.svg
  icon_share: icon_share.svg
