id: "$id"
kind: mod
version: 0.1.0
api: 1
name: "$name"
description: Turns the menus pink, and throws confetti on request.
requires: {"$game": "^$version"}
