id: armoured
kind: mod
version: 1.0.0
api: 1
requires: {cube-catcher: "^1.1"}
