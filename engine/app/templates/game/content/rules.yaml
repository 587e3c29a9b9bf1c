# A kind of this game's own. After changing one, run `coinop refresh` so that the editor knows.
kinds:
  rules:
    description: The numbers that tune the game.
    fields:
      player_speed: {type: number, minimum: 0, description: "Pixels a second, when steered by keys or a pad."}
      star_interval: {type: number, exclusiveMinimum: 0, description: Seconds between stars.}
    required: [player_speed, star_interval]

rules:
  main:
    player_speed: 1000
    star_interval: 1
