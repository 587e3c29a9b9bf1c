id: cube-catcher
kind: game
version: 1.1.0
api: 1
name: Cube Catcher
description: Drop cubes and burst them as they tumble, or chain catches for 60 seconds against the clock.
color: "#ff8a5c"
picture: content/card.svg
boards:
  challenge_2:
    name: 60-second challenge
    scene: play
    options: {mode: [challenge], controls: "*"}
  daily:
    name: Daily Run
    scene: play
    daily: true
    options: {mode: [daily], controls: "*"}
  # The game no longer sends scores here. It is declared so that a server still lists those of version 1.0.
  challenge:
    name: 60-second challenge, old rules
    scene: play
    options: {mode: [challenge], controls: "*"}
translations:
  fr:
    description: Lâchez des cubes et éclatez-les en plein vol, ou enchaînez les prises pendant 60 secondes.
