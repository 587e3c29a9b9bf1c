id: launcher
kind: game
version: 1.0.0
api: 1
name: Coinop
description: Pick a game to play.
hidden: true
