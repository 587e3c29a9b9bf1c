id: cube-catcher
kind: game
version: 1.0.0
api: 1
name: Cube Catcher
description: Drop cubes and burst them as they tumble, or chain catches for 60 seconds against the clock.
color: "#ff8a5c"
picture: content/card.svg
boards:
  challenge:
    name: 60-second challenge
    scene: play
    options: {mode: [challenge], controls: "*"}
