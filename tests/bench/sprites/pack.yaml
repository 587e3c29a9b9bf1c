id: sprites
kind: game
version: 1.0.0
api: 1
name: Sprites benchmark
description: 20,000 sprites bounce off the edges, with no script running.
