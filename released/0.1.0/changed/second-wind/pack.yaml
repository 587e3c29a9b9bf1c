id: second-wind
kind: mod
version: 1.0.0
api: 1
name: Second Wind
description: Three perfect hits in a row win back a life.
color: "#ff4d79"
picture: content/card.svg
requires: {tap-the-dot: "^1.0"}
