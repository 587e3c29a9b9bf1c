kinds:
  heroes:
    description: An entity that a player steers.
    extends: entities
    fields:
      ribbon: {type: color, description: The colour that marks what is this hero's.}
      weapon: {ref: upgrades, description: What it starts with.}
      max_health: {type: number}
      pace: {type: number, description: Pixels a second.}
      reach: {type: number, description: Pickups within this many pixels fly to it.}
      might: {type: number, description: Multiplies its weapons' damage.}
      haste: {type: number, description: Multiplies how fast its weapons reload.}
      safe_seconds: {type: number, description: "After a hit, nothing hurts it for this long."}

heroes:
  hero:
    abstract: true
    animation: idle
    layer: 4 # Over the horde and the treetops, so that it is never lost.
    tags: [hero]
    motion: {flip: true}
    collider: {radius: 4, blocked_by: [obstacle]}
    behaviours: [hero]
    weapon: wand
    max_health: 100
    pace: 70
    reach: 36
    might: 1
    haste: 1
    safe_seconds: 0.5
  ember: {extends: hero, sprite: ember, ribbon: gold}
  frost: {extends: hero, sprite: frost, ribbon: ice}
