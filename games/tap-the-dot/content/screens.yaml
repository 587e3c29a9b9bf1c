# Each names its script twice, so that it comes back if a mod that has replaced the `script` fails.
hud_widgets:
  score: {place: center, order: -20, script: score, fallback: score}
  message: {place: center, order: -10, script: message, fallback: message}
  level: {place: left, order: -20, script: level, fallback: level}
  speed: {place: left, order: -10, script: speed, fallback: speed}
  lives: {place: right, order: -10, script: lives, fallback: lives}
  date: {place: left, order: -30, script: date, fallback: date}
  featured: {place: right, order: -5, script: featured, fallback: featured}
  hint: {place: bottom, order: -20, script: hint, fallback: hint}
  streak: {place: bottom, order: -10, script: streak, fallback: streak}

hud_controls:
  main_menu: {place: top_left, order: -10, script: main_menu, fallback: main_menu}
  settings: {place: top, order: -10, script: settings, fallback: settings}
  leaderboard: {place: top_right, order: -10, script: leaderboard, fallback: leaderboard}

menu_items:
  home_play: {menu: home, order: 10, name: play, sprite: "base:icon_play", mode: main}
  home_lock: {menu: home, order: 12, name: lock, sprite: icon_lock, mode: lock}
  home_daily: {menu: home, order: 14, name: daily, sprite: icon_calendar, mode: daily}
  home_leaderboard: {menu: home, order: 20, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  home_settings: {menu: home, order: 30, name: settings, sprite: "base:icon_settings", action: settings}
  home_quit: {menu: home, order: 200, name: quit, sprite: "base:icon_quit", action: quit}

  pause_resume: {menu: pause, order: 10, name: resume, sprite: "base:icon_play", action: resume}
  pause_restart: {menu: pause, order: 20, name: restart, sprite: "base:icon_restart", action: restart}
  pause_leaderboard: {menu: pause, order: 30, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  pause_settings: {menu: pause, order: 40, name: settings, sprite: "base:icon_settings", action: settings}
  pause_change_mode: {menu: pause, order: 50, name: change_mode, sprite: "base:icon_home", action: main_menu}
  pause_quit: {menu: pause, order: 200, name: quit, sprite: "base:icon_quit", action: quit}

  over_play_again: {menu: over, order: 10, name: play_again, sprite: "base:icon_restart", action: restart}
  over_main_menu: {menu: over, order: 20, name: main_menu, sprite: "base:icon_home", action: main_menu}
  over_leaderboard: {menu: over, order: 30, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  over_watch: {menu: over, order: 40, name: watch, sprite: "base:icon_play", action: watch}
  over_share: {menu: over, order: 50, name: share, sprite: "base:icon_share", action: share}

  # `restart` starts the level that is kept, which is the next one once a lock has opened.
  opened_next_level: {menu: opened, order: 10, name: next_level, sprite: "base:icon_play", action: restart}
  opened_main_menu: {menu: opened, order: 20, name: main_menu, sprite: "base:icon_home", action: main_menu}
  opened_watch: {menu: opened, order: 30, name: watch, sprite: "base:icon_play", action: watch}
  opened_share: {menu: opened, order: 40, name: share, sprite: "base:icon_share", action: share}

  jammed_try_again: {menu: jammed, order: 10, name: try_again, sprite: "base:icon_restart", action: restart}
  jammed_main_menu: {menu: jammed, order: 20, name: main_menu, sprite: "base:icon_home", action: main_menu}
  jammed_watch: {menu: jammed, order: 30, name: watch, sprite: "base:icon_play", action: watch}
  jammed_share: {menu: jammed, order: 40, name: share, sprite: "base:icon_share", action: share}
