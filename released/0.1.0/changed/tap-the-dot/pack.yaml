id: tap-the-dot
kind: game
version: 1.0.0
api: 1
name: Tap the Dot
description: One ring, one dot, one button. Tap as the bar sweeps by, and see your timing to the millisecond.
color: "#35e0ff"
picture: content/card.svg
boards:
  main: {name: Best games, scene: play, local: false}
