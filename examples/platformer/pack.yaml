id: platformer
kind: game
version: 1.0.0
api: 1
name: Fox Trot
description: Run, jump and stomp your way to the flag.
color: "#f58a3c"
size: [320, 180]
pixel_art: true
