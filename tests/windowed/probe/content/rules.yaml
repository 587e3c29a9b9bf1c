kinds:
  rules:
    fields:
      points: {type: integer}

rules:
  main: {points: 1}

sprites:
  flag: flag.svg
