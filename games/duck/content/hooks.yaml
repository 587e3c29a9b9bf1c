# A handler changes the fields that a description names, or returns false to cancel. The others are for it to read.
hooks:
  start:
    description: >-
      A menu is about to start a flight in a `mode`. Change the run's `options` or its `seed`. This is before the run,
      so a handler may read the save.
    fields: {mode: string, options: table, seed: number?}
  hurt:
    description: >-
      The `duck` is about to be hit, by a `source` if it is an entity. Change the `amount` of hearts, or the seconds of
      `grace`. At an amount of 0 the hit lands but costs nothing.
    fields: {amount: number, grace: number, duck: any, source: any?}
  damage:
    description: An `enemy` or a boss is about to be damaged, by a `source` if it is an entity. Change the `amount`.
    fields: {amount: number, enemy: any, source: any?}
  ability:
    description: >-
      The `duck` is about to use the ability `def`. Change what it will `spawn`, or the seconds of its `cooldown`.
    fields: {def: string, duck: any, spawn: string, cooldown: number}
  power_up:
    description: The power-up `def` is about to take effect. Change its `duration` in seconds.
    fields: {def: string, duration: number}
  spawn:
    description: >-
      Something is about to enter the flight. Its `cause` is `level`, `boss`, `attack`, `loot` or a mod's own. Change its
      `def`, `x`, `y` or other starting `fields`.
    fields: {def: string, x: number, y: number, cause: string, fields: table}
  pickup:
    description: >-
      The `duck` is about to collect a `pickup` of the definition `def`. Change the `coins`, `hearts` or `score` that it
      gives.
    fields: {def: string, pickup: any, duck: any, coins: number, hearts: number, score: number}
  score:
    description: >-
      Points are about to be scored. Their `cause` is `distance` (in every tick), `enemy`, `pickup`, `other` or a mod's
      own, and their `source` is any entity that earned them. Change the `amount`, which the difficulty then multiplies.
    fields: {amount: number, cause: string, source: any?}
