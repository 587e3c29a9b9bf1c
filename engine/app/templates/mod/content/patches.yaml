# A patch changes what the game, or any other pack, has defined. `coinop dump GAME` lists all of that, and
# `coinop explain GAME KIND/ID --mod .` shows where each value came from.
patches:
  - target: base:themes/*
    set: {palette.accent: "#ff6fb5"}
