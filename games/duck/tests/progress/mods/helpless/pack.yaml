id: helpless
kind: mod
version: 1.0.0
api: 1
requires: {duck: "^1.1"}
