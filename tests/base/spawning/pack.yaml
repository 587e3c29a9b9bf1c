id: spawner
kind: game
version: 1.0.0
api: 1
