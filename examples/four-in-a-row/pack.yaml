id: four-in-a-row
kind: game
version: 1.0.0
api: 1
name: Four in a Row
description: Line up four suns before the computer lines up four moons.
color: "#ffc53d"
