id: overhaul
kind: mod
version: 1.0.0
api: 1
name: Iron Wings
description: Flap to stay up, make every egg count, stomp on enemies, and wear armour and a cape.
color: "#8fb7e8"
picture: content/card.svg
requires: {duck: "^1.1"}
translations:
  fr:
    name: Ailes de fer
    description: Battez des ailes, comptez vos œufs, écrasez vos ennemis, et portez armure et cape.
