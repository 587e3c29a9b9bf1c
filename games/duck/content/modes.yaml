modes:
  main: {}
