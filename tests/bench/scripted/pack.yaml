id: scripted
kind: game
version: 1.0.0
api: 1
name: Scripted benchmark
description: 10,000 sprites are steered by Lua towards a circling point.
