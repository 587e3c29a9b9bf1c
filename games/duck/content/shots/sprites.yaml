# Shots point right.
sprites:
  egg: egg.svg
  stinger: stinger.svg
  feather: feather.svg
  spit: spit.svg
  laser: laser.svg
  spark: spark.svg
  warning: warning.svg
  icon_shot: icon_shot.svg
  icon_quack: icon_quack.svg
  icon_dash: icon_dash.svg
