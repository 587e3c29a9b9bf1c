# A game that the translation has never heard of.
id: plain
kind: game
version: 1.0.0
api: 1
