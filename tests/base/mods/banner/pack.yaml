id: banner
kind: mod
version: 1.0.0
api: 1
requires: {fixture: "^1.0"}
