# A short valley with nothing in it but Frost, which flies to the duck.
patches:
  - {target: "levels/volcano:valley", set: {length: 60, spawns: [{id: "volcano:frost", weight: 1000000}]}}
  - {target: "rules/duck:main", set: {gift_every: 1}}
  - {target: "power_ups/volcano:frost", set: {scrolls: 0, motion: {speed: 900, direction: 180, seek: {tag: player}}}}
