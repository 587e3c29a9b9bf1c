# Each id is the item's menu, and then the id of its button.
menu_items:
  # What several menus share.
  home: {abstract: true, name: home, sprite: "base:icon_home", action: main_menu}
  quit: {abstract: true, name: quit_game, sprite: "base:icon_quit", action: quit}
  settings: {abstract: true, name: settings, sprite: "base:icon_settings", action: settings}
  play_again: {abstract: true, name: play_again, sprite: "base:icon_play", action: restart}
  high_scores: {abstract: true, name: high_scores, sprite: "base:icon_trophy", action: leaderboard}
  achievements: {abstract: true, name: achievements, sprite: "base:icon_trophy", action: achievements}
  start_game: {abstract: true, name: start_game, sprite: "base:icon_play", action: play}
  missions: {abstract: true, name: missions, sprite: icon_missions, action: missions}
  upgrades: {abstract: true, name: upgrades, sprite: icon_upgrades, action: upgrades}

  home_start_game: {menu: home, order: 10, extends: start_game}
  home_customize: {menu: home, order: 20, name: customize, sprite: icon_crown, action: store}
  home_high_scores: {menu: home, order: 30, extends: high_scores}
  home_settings: {menu: home, order: 40, extends: settings}
  home_stats: {menu: home, order: 50, name: stats, sprite: icon_chart, action: stats}
  home_daily_run: {menu: home, order: 60, name: daily_run, sprite: icon_daily, mode: daily}
  home_upgrades: {menu: home, order: 70, extends: upgrades}
  home_corner_missions: {menu: home_corner, order: 10, extends: missions}
  home_corner_quit_game: {menu: home_corner, order: 200, extends: quit}

  pause_resume: {menu: pause, order: 10, name: resume, sprite: "base:icon_play", action: resume}
  pause_restart: {menu: pause, order: 20, name: restart, sprite: "base:icon_restart", action: restart}
  pause_settings: {menu: pause, order: 30, extends: settings}
  pause_home: {menu: pause, order: 40, extends: home}
  pause_second_leaves: {menu: pause, order: 50, name: second_leaves, sprite: icon_two_players, script: second_leaves}
  pause_quit_game: {menu: pause, order: 200, extends: quit}

  over_play_again: {menu: over, order: 10, extends: play_again}
  over_replay_level: {menu: over, order: 20, name: replay_level, sprite: icon_flag, action: replay_level}
  over_watch: {menu: over, order: 30, name: watch, sprite: icon_eye, action: watch}
  over_share_recording: {menu: over, order: 40, name: share_recording, sprite: icon_share, action: share}
  over_high_scores: {menu: over, order: 50, extends: high_scores}
  over_missions: {menu: over, order: 60, extends: missions}
  over_upgrades: {menu: over, order: 70, extends: upgrades}
  over_home: {menu: over, order: 80, extends: home}
  over_quit_game: {menu: over, order: 200, extends: quit}

  high_scores_play_again: {menu: high_scores, order: 10, extends: play_again}
  high_scores_home: {menu: high_scores, order: 20, extends: home}
  high_scores_quit_game: {menu: high_scores, order: 200, extends: quit}

  stats_share: {menu: stats, order: 10, name: share, sprite: icon_share, action: share_stats}
  stats_achievements: {menu: stats, order: 20, extends: achievements}
  stats_home: {menu: stats, order: 30, extends: home}
  stats_quit_game: {menu: stats, order: 200, extends: quit}

  missions_start_game: {menu: missions, order: 10, extends: start_game}
  missions_upgrades: {menu: missions, order: 20, extends: upgrades}
  missions_home: {menu: missions, order: 30, extends: home}

  upgrades_start_game: {menu: upgrades, order: 10, extends: start_game}
  upgrades_missions: {menu: upgrades, order: 20, extends: missions}
  upgrades_home: {menu: upgrades, order: 30, extends: home}

  share_back: {menu: share, order: 10, name: back, sprite: "base:icon_back", action: back}

  store_home: {menu: store, order: 10, extends: home}
  store_achievements: {menu: store, order: 20, extends: achievements}
