# One flamefish at a time, and nothing else that hurts.
patches:
  - {target: "levels/volcano:valley", set: {spacing: 5000, spawns: [{id: "volcano:flamefish"}]}}
  - {target: "difficulties/*", set: {crowd: 0}}
