id: collisions
kind: game
version: 1.0.0
api: 1
name: Collisions benchmark
description: 5,000 bullets and 500 targets bounce, and Lua counts their overlaps.
