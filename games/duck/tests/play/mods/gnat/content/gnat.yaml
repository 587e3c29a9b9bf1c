enemies:
  gnat:
    extends: "duck:enemy"
    name: Gnat
    sprite: gnat.svg
    tags: [insect]
    behaviours: ["duck:chase"]
    appears: {weight: 30, levels: ["duck:level_1"]}
