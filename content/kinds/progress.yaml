kinds:
  shop_items:
    description: Something that the player can buy and equip.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      description: {type: string, cosmetic: true, description: A line about it for the shop.}
      slot: {type: string, description: "Where it is worn, such as `hat`. A slot holds one item at a time."}
      price: {type: integer, minimum: 0, default: 0, description: "What it costs, in coins."}
      sprite: {ref: sprites, description: Its picture.}
      color: {type: color, description: Its colour.}
      order: {type: number, default: 0, description: "Items with a lower number come first in the store, and then the cheaper."}
      achievement: {ref: achievements, description: Only this unlocks it; it cannot be bought.}

  shop_slots:
    description: A tab of the store. It holds the items whose `slot` is its id, without the pack.
    fields:
      name: {type: string, cosmetic: true, description: What the tab is called.}
      order: {type: number, default: 100, description: Tabs with a lower number come first.}
      default: {ref: shop_items, description: "Owned from the start, and worn when nothing else is. Without it the slot can be empty."}
    required: [name]

  stats:
    description: A number that is kept from one launch to the next. It has a total, and can also be split by key.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      order: {type: number, default: 100, description: Stats with a lower number come first.}
      hidden: {type: boolean, default: false, description: Leaves it out of `stats.list`.}
      keep:
        type: string
        enum: [total, highest]
        default: total
        description: Whether it adds up what it is given, or keeps the highest.
      format:
        type: string
        enum: [number, duration]
        default: number
        description: "It reads as a whole number, or as seconds on a clock."
      unit: {type: string, cosmetic: true, description: "Written after the number, such as `m`."}
      keys: {type: string, description: "A kind, such as `enemies`, whose definitions `stats.breakdown` lists."}
      average:
        type: object
        description: Makes it one stat divided by another, and 0 while that is 0.
        properties:
          of: {ref: stats, description: The total.}
          per: {ref: stats, description: The count.}
        required: [of, per]
    required: [name]

  achievements:
    description: A goal for the player. It unlocks for good when its stat reaches the goal, or by `achievements.unlock`.
    fields:
      name: {type: string, cosmetic: true, description: What the player sees it called.}
      description: {type: string, cosmetic: true, description: What the player has to do.}
      order: {type: number, default: 100, description: Achievements with a lower number come first.}
      sprite: {ref: sprites, description: Its picture; a trophy when left out.}
      stat: {ref: stats, description: What measures its progress.}
      key: {type: string, description: "Counts only this key of the stat, such as an enemy's full id."}
      goal: {type: number, exclusiveMinimum: 0, default: 1, description: What the stat must reach.}
    required: [name]
