kinds:
  "base:levels":
    fields:
      map: {ref: entities, description: The map that it is played on.}
      sky: {type: array, items: {type: color}, description: The colours at the top and at the bottom.}
      ambient: {type: color, description: The colour of what no light reaches; daylight when left out.}

levels:
  meadow: {name: Clover Meadow, order: 1, map: meadow, sky: ["#5fb4f5", "#d6f3ff"]}
  ridge: {name: Sunset Ridge, order: 2, map: ridge, sky: ["#6a55b5", "#ffb48a"]}
  cave: {name: Lantern Cave, order: 3, map: cave, sky: ["#c8b8b0", "#d8c0a0"], ambient: "#383058"}

entities:
  map:
    abstract: true
    tags: [map, ground]
    map:
      solid: [Ground, Walls] # Layers, by their names in Tiled.
      spawn: # Each class of object, and what it becomes.
        Fox: fox
        Coin: coin
        Beetle: beetle
        Spikes: spikes
        Crate: crate
        Flag: flag
        Clouds: clouds
        Lantern: lantern
        Lift: lift
        Owl: owl
        Pit: {entity: pit, resize: true}

  meadow: {extends: map, map: {file: maps/meadow.tmx}}
  ridge: {extends: map, map: {file: maps/ridge.tmx}}
  cave: {extends: map, map: {file: maps/cave.tmx}}
