# Each id starts with the item's menu. Start Game is a mode, in modes.yaml.
menu_items:
  # What several menus share.
  home: {abstract: true, name: home, widget: home, sprite: "base:icon_home", script: home}
  quit: {abstract: true, name: quit_game, widget: quit_game, sprite: "base:icon_quit", script: quit}
  settings: {abstract: true, name: settings, widget: settings, sprite: "base:icon_settings", script: settings}
  play_again: {abstract: true, name: play_again, widget: play_again, sprite: "base:icon_play", script: play_again}
  high_scores: {abstract: true, name: high_scores, widget: high_scores, sprite: "base:icon_trophy"}
  achievements:
    {abstract: true, name: achievements, widget: achievements, sprite: "base:icon_trophy", script: achievements}

  home_customize:
    {menu: home, order: 20, name: customize, widget: customize, sprite: icon_crown, scene: store, switches: true}
  home_high_scores: {menu: home, order: 30, extends: high_scores, scene: high_scores, switches: true}
  home_settings: {menu: home, order: 40, extends: settings}
  home_stats: {menu: home, order: 50, name: stats, widget: stats, sprite: icon_chart, scene: stats, switches: true}
  home_quit: {menu: home_corner, order: 200, extends: quit}

  pause_resume: {menu: pause, order: 10, name: resume, widget: resume, sprite: "base:icon_play", script: back}
  pause_restart: {menu: pause, order: 20, name: restart, widget: restart, sprite: "base:icon_restart", script: restart}
  pause_settings: {menu: pause, order: 30, extends: settings}
  pause_home: {menu: pause, order: 40, extends: home}
  pause_quit: {menu: pause, order: 50, extends: quit}

  over_play_again: {menu: over, order: 10, extends: play_again}
  over_replay_level:
    {menu: over, order: 20, name: replay_level, widget: replay_level, sprite: icon_flag, script: replay_level}
  over_watch: {menu: over, order: 30, name: watch, widget: watch, sprite: icon_eye, script: watch}
  over_share:
    {menu: over, order: 40, name: share_recording, widget: share_recording, sprite: icon_share, script: share_recording}
  over_high_scores: {menu: over, order: 50, extends: high_scores, script: flight_scores}
  over_home: {menu: over, order: 60, extends: home}
  over_quit: {menu: over, order: 70, extends: quit}

  high_scores_play_again: {menu: high_scores, order: 10, extends: play_again}
  high_scores_home: {menu: high_scores, order: 20, extends: home}
  high_scores_quit: {menu: high_scores, order: 30, extends: quit}

  stats_share: {menu: stats, order: 10, name: share, widget: share, sprite: icon_share, scene: share}
  stats_achievements: {menu: stats, order: 20, extends: achievements}
  stats_home: {menu: stats, order: 30, extends: home}
  stats_quit: {menu: stats, order: 40, extends: quit}

  share_back: {menu: share, order: 10, name: back, widget: back, sprite: "base:icon_back", script: back}

  store_home: {menu: store, order: 10, extends: home}
  store_achievements: {menu: store, order: 20, extends: achievements}
