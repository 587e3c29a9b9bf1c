id: probe
kind: game
version: 1.0.0
api: 1
name: Probe
description: Prints what it hears, for the tests of the window.
