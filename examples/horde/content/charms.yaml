upgrades:
  boots:
    name: Boots
    description: You walk faster.
    sprite: art/icons/boots.png
    boosts: pace
    levels: [{bonus: 12}, {bonus: 24}, {bonus: 36}]
  magnet:
    name: Magnet
    description: Gems come from further.
    sprite: art/icons/magnet.png
    boosts: reach
    levels: [{bonus: 60}, {bonus: 120}, {bonus: 200}]
  vigour:
    name: Vigour
    description: You have more health.
    sprite: art/icons/heart.png
    boosts: max_health
    levels: [{bonus: 30}, {bonus: 60}, {bonus: 100}]
  hourglass:
    name: Hourglass
    description: Weapons reload faster.
    sprite: art/icons/hourglass.png
    boosts: haste
    levels: [{bonus: 15}, {bonus: 30}, {bonus: 45}]
  potion:
    name: Potion
    description: Weapons hit harder.
    sprite: art/icons/potion.png
    boosts: might
    levels: [{bonus: 20}, {bonus: 40}, {bonus: 60}]
