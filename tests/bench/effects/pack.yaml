id: effects
kind: game
version: 1.0.0
api: 1
name: Effects benchmark
description: 500 balls bounce among 100 walls. Each start adds one effect to that.
