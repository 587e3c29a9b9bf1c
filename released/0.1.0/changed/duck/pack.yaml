id: duck
kind: game
version: 1.0.0
api: 1
name: Duck
description: Dodge, fight and collect coins across four skies, then dress your duck.
color: "#ffc93c"
picture: content/card.svg
boards:
  main:
    name: Best flights
    scene: play
    # A harder flight scores more, so all share one board. The other three options only change the picture.
    options:
      difficulty: ["duck:easy", "duck:normal", "duck:hard", "duck:insane"]
      outfit: "*"
      wallet: "*"
      keys: "*"
