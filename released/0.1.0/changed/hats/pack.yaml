id: hats
kind: mod
version: 1.0.0
api: 1
name: Hat Box
description: Four more hats for the store, from a chef's toque to a propeller cap.
color: "#ffc531"
picture: content/card.svg
requires: {duck: "^1.0"}
