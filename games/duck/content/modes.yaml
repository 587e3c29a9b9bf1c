modes:
  flight: {name: start_game, sprite: "base:icon_play", order: 10, widget: start_game, board: main}
