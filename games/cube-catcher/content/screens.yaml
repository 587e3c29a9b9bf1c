# Each names its script twice, so that it comes back if a mod that has replaced the `script` fails.
hud_widgets:
  countdown: {place: top_left, order: -10, script: countdown, fallback: countdown}
  time_left: {place: top, order: -30, script: time_left, fallback: time_left}
  score: {place: top, order: -20, script: score, fallback: score}
  stars: {place: top, order: -15, script: stars, fallback: stars}
  combo: {place: top, order: -10, script: combo, fallback: combo}
  hint: {place: center, order: -10, script: hint, fallback: hint}
  midline: {place: free, order: -10, script: midline, fallback: midline}
  pointer: {place: bottom_left, order: 10, script: pointer, fallback: pointer}

hud_controls:
  pause: {place: top_right, order: -10, script: pause, fallback: pause}
  paint: {place: dock, order: -40, script: paint, fallback: paint}
  change_background: {place: dock, order: -30, script: change_background, fallback: change_background}
  bomb_size: {place: dock, order: -20, script: bomb_size, fallback: bomb_size}
  bombs: {place: dock, order: -10, script: bombs, fallback: bombs}

menu_items:
  home_play: {menu: home, order: 10, name: play, sprite: "base:icon_play", mode: free_play}
  home_challenge: {menu: home, order: 20, name: challenge, sprite: icon_clock, mode: challenge}
  home_daily: {menu: home, order: 22, name: daily, sprite: icon_calendar, mode: daily}
  home_leaderboard: {menu: home, order: 30, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  home_achievements: {menu: home, order: 33, name: achievements, sprite: icon_medal, action: achievements}
  home_guide: {menu: home, order: 36, name: guide, sprite: icon_help, scene: guide}
  home_settings: {menu: home, order: 40, name: settings, sprite: "base:icon_settings", action: settings}
  home_quit: {menu: home, order: 200, name: quit, sprite: "base:icon_quit", action: quit}

  pause_resume: {menu: pause, order: 10, name: resume, sprite: "base:icon_play", action: resume}
  pause_restart: {menu: pause, order: 20, name: restart, sprite: "base:icon_restart", action: restart}
  pause_guide: {menu: pause, order: 25, name: guide, sprite: icon_help, scene: guide}
  pause_settings: {menu: pause, order: 30, name: settings, sprite: "base:icon_settings", action: settings}
  pause_main_menu: {menu: pause, order: 200, name: main_menu, sprite: "base:icon_home", action: main_menu}

  over_play_again: {menu: over, order: 10, name: play_again, sprite: "base:icon_restart", action: restart}
  over_watch: {menu: over, order: 20, name: watch, sprite: icon_watch, action: watch}
  over_share: {menu: over, order: 30, name: share, sprite: icon_share, action: share}
  over_leaderboard: {menu: over, order: 40, name: leaderboard, sprite: "base:icon_trophy", action: leaderboard}
  over_main_menu: {menu: over, order: 200, name: main_menu, sprite: "base:icon_home", action: main_menu}
