# Each names its script twice, so that it comes back if a mod that has replaced the `script` fails.
hud_widgets:
  score: {place: center, order: -20, script: score, fallback: score}
  message: {place: center, order: -10, script: message, fallback: message}
  level: {place: left, order: -20, script: level, fallback: level}
  speed: {place: left, order: -10, script: speed, fallback: speed}
  lives: {place: right, order: -10, script: lives, fallback: lives}
  hint: {place: bottom, order: -20, script: hint, fallback: hint}
  streak: {place: bottom, order: -10, script: streak, fallback: streak}

hud_controls:
  main_menu: {place: top_left, order: -10, script: main_menu, fallback: main_menu}
  settings: {place: top, order: -10, script: settings, fallback: settings}
  leaderboard: {place: top_right, order: -10, script: leaderboard, fallback: leaderboard}

menu_items:
  home_play: {menu: home, order: 10, name: play, sprite: "base:icon_play", mode: main}
  home_leaderboard: {menu: home, order: 20, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  home_settings: {menu: home, order: 30, name: settings, sprite: "base:icon_settings", action: settings}
  home_quit: {menu: home, order: 200, name: quit, sprite: "base:icon_quit", action: quit}

  pause_resume: {menu: pause, order: 10, name: resume, sprite: "base:icon_play", action: resume}
  pause_restart: {menu: pause, order: 20, name: restart, sprite: "base:icon_restart", action: restart}
  pause_leaderboard: {menu: pause, order: 30, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  pause_settings: {menu: pause, order: 40, name: settings, sprite: "base:icon_settings", action: settings}
  pause_quit: {menu: pause, order: 200, name: quit, sprite: "base:icon_quit", action: quit}

  over_play_again: {menu: over, order: 10, name: play_again, sprite: "base:icon_restart", action: restart}
  over_main_menu: {menu: over, order: 20, name: main_menu, sprite: "base:icon_home", action: main_menu}
  over_leaderboard: {menu: over, order: 30, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  over_watch: {menu: over, order: 40, name: watch, sprite: "base:icon_play", action: watch}
  over_share: {menu: over, order: 50, name: share, sprite: "base:icon_share", action: share}
