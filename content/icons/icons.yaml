# White, 24 pixels square, to be tinted.
sprites:
  icon_back: back.svg
  icon_heart: heart.svg
  icon_home: home.svg
  icon_mods: mods.svg
  icon_play: play.svg
  icon_quit: quit.svg
  icon_restart: restart.svg
  icon_settings: settings.svg
  icon_trophy: trophy.svg

  # These two have their own colours.
  icon_coin: coin.svg
  icon_lock: lock.svg
