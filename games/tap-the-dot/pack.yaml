id: tap-the-dot
kind: game
version: 1.1.0
api: 1
name: Tap the Dot
description: One ring, one dot, one button. Tap as the bar sweeps by, and see your timing to the millisecond.
color: "#35e0ff"
picture: content/card.svg
boards:
  main: {name: Best games, scene: play, local: false}
  daily: {name: Daily Run, scene: play, daily: true, options: {mode: [daily]}}
translations:
  fr:
    description: Un anneau, un point, un bouton. Appuyez quand la barre passe, et voyez votre écart à la milliseconde.
