id: "$id"
kind: game
version: 0.1.0
api: 1
name: "$name"
description: Catch the falling stars, as many in a row as you can.
color: "#ffd24a"
