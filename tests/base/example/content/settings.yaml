settings:
  hints: {name: hints, default: true}
  zoom: {name: zoom, default: 2, min: 1, max: 5, step: 1}
  difficulty:
    name: difficulty
    default: easy
    choices: [{id: easy, name: easy}, {id: hard, name: hard}]

strings: {hints: Hints, zoom: Zoom, difficulty: Difficulty, easy: Easy, hard: Hard}
