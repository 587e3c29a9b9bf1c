id: rebalance
kind: mod
version: 1.0.0
api: 1
name: Fair Winds
description: A kinder Duck, with an extra heart, longer power-ups, weaker bosses and no fakes.
color: "#52dd8a"
picture: content/card.svg
requires: {duck: "^1.0"}
