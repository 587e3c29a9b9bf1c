id: base
kind: base
version: 1.0.0
api: 1
name: Base
description: The kinds, theme, sounds and screens under every game.
