id: duck
kind: game
version: 1.1.0
api: 1
name: Duck
description: Dodge, fight and collect coins across four skies, then dress your duck.
color: "#ffc93c"
picture: content/card.svg
players: 2
boards:
  main:
    name: Best flights
    scene: play
    # A harder flight scores more, so all share one board. The outfit only changes the picture.
    options:
      difficulty: &difficulties ["duck:easy", "duck:normal", "duck:hard", "duck:insane"]
      outfit: "*"
      weapon: &weapons [null, "duck:scatter", "duck:needle", "duck:bomb", "duck:boomerang", "duck:firefly"]
      gadget_1: &gadgets
        [null, "duck:magnet", "duck:shell", "duck:ram", "duck:hourglass", "duck:echo", "duck:clover", "duck:duckling",
         "duck:tailwind", "duck:trigger", "duck:phoenix"]
      gadget_2: *gadgets
  main_pairs:
    name: Best flights for two
    scene: play
    score: pair_score
    options:
      {players: [null, 2], difficulty: *difficulties, outfit: "*", weapon: *weapons, gadget_1: *gadgets, gadget_2: *gadgets}
  daily:
    name: Daily run
    scene: play
    daily: true
    options: {mode: [daily], difficulty: ["duck:normal"], outfit: "*"}
translations:
  fr:
    description: Esquivez, combattez et ramassez des pièces dans quatre cieux, puis habillez votre canard.
