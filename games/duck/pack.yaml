id: duck
kind: game
version: 1.1.0
api: 1
name: Duck
description: Dodge, fight and collect coins across four skies, then dress your duck.
color: "#ffc93c"
picture: content/card.svg
boards:
  main:
    name: Best flights
    scene: play
    # A harder flight scores more, so all share one board. The outfit only changes the picture.
    options:
      difficulty: ["duck:easy", "duck:normal", "duck:hard", "duck:insane"]
      outfit: "*"
translations:
  fr:
    description: Esquivez, combattez et ramassez des pièces dans quatre cieux, puis habillez votre canard.
