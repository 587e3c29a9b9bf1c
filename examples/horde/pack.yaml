id: horde
kind: game
version: 1.0.0
api: 1
name: Barrow Night
description: Hold off the horde for five minutes, alone or with a friend, and then face its king.
color: "#ffd45e"
size: [640, 360]
pixel_art: true
players: 2
