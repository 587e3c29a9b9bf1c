id: horde
kind: game
version: 1.0.0
api: 1
name: Horde benchmark
description: 2,000 enemies of five sorts chase a hero. Each start is another way to write that.
