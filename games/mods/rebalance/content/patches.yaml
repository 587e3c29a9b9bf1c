# A patch changes only the fields that it names, so other mods can change the rest. To see what a value came from:
#   coinop explain duck rules/main --mod games/mods/rebalance
patches:
  # Arithmetic stacks with other mods' changes, where two mods that `set` one value conflict. Prefer it.
  - target: rules/duck:main
    add: {hearts: 1}

  # `set` is for when only one value will do, whatever it was before. This one is seconds.
  - target: abilities/duck:quack
    set: {cooldown: 5}

  # `duck:*` is every boss of the game's own. A mod's boss stays as its author tuned it.
  - target: bosses/duck:*
    multiply: {health: 0.8}

  # A bare `*` reaches every pack, including mods that this one has never heard of.
  - target: power_ups/*
    multiply: {duration: 1.5}

  # A dotted path changes one key of a map. At a weight of 0 the fake is never picked.
  - target: power_ups/duck:fake_speed
    set: {appears.weight: 0}

  # `append` and `remove` leave the rest of a list alone, with whatever other mods have put in it.
  - target: enemies/duck:crow
    append: {drops: [{id: "duck:heart", chance: 0.1}]}

  # The first level loses its only enemy that shoots. An entry of a list is picked by its `id`.
  - target: levels/duck:level_1
    remove: {spawns: ["duck:frog"]}
    add: {"spawns.duck:wasp.weight": 2}
