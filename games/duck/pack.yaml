id: duck
kind: game
version: 1.0.0
api: 1
name: Duck
description: Dodge, fight and collect coins across four skies, then dress your duck.
color: "#ffc93c"
picture: content/card.svg
