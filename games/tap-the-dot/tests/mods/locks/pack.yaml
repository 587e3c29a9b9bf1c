id: locks
kind: mod
version: 1.0.0
api: 1
requires: {tap-the-dot: "^1.0"}
