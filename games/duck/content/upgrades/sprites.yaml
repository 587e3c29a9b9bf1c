sprites:
  # For cards, 96 pixels square. The badge is 128.
  upgrade_shot: upgrade_shot.svg
  upgrade_spread: upgrade_spread.svg
  upgrade_needle: upgrade_needle.svg
  upgrade_egg: upgrade_egg.svg
  upgrade_seeker: upgrade_seeker.svg
  upgrade_boomerang: upgrade_boomerang.svg
  upgrade_magnet: upgrade_magnet.svg
  upgrade_shell: upgrade_shell.svg
  upgrade_ram: upgrade_ram.svg
  upgrade_echo: upgrade_echo.svg
  upgrade_duckling: upgrade_duckling.svg
  upgrade_phoenix: upgrade_phoenix.svg
  upgrade_clover: upgrade_clover.svg
  upgrade_hourglass: upgrade_hourglass.svg
  upgrade_tailwind: upgrade_tailwind.svg
  upgrade_trigger: upgrade_trigger.svg
  rank_star: rank_star.svg
  rank_badge: rank_badge.svg

  # In flight, facing right. The duck's things are cream and teal, which no enemy's shot is.
  shot_needle: shot_needle.svg
  shot_egg: shot_egg.svg
  shot_seeker: shot_seeker.svg
  shot_boomerang: shot_boomerang.svg
  duckling: duckling.svg
  shell_shield: shell_shield.svg

  # White, 48 pixels square, to be tinted.
  icon_missions: icon_missions.svg
  icon_upgrades: icon_upgrades.svg
  icon_daily: icon_daily.svg
  icon_two_players: icon_two_players.svg
