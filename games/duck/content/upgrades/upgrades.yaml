# Prices are coins. The online boards take only the upgrades that pack.yaml lists.
upgrades:
  # What a new weapon extends. Each fires less often than the plain egg.
  weapon: {abstract: true, slot: weapon, abilities: [shot]}

  scatter:
    extends: weapon
    name: Scatter
    description: Three eggs at once. Get close, and all of them hit.
    sprite: upgrade_spread
    rank: paddler
    price: 100
    directions: [-8, 0, 8]
    cooldown: 1.6
  needle:
    extends: weapon
    name: Needle
    description: A fast dart that goes through enemies and obstacles.
    sprite: upgrade_needle
    rank: wanderer
    price: 300
    spawn: needle
    cooldown: 1.1
    sound: shoot_needle
  bomb:
    extends: weapon
    name: Egg Bomb
    description: A slow lob that bursts over all that is near.
    sprite: upgrade_egg
    rank: wingman
    price: 550
    spawn: bomb
    cooldown: 2.6
    sound: shoot_egg
  boomerang:
    extends: weapon
    name: Boomerang
    description: Knocks down shots on its way out and back.
    sprite: upgrade_boomerang
    rank: captain
    price: 800
    spawn: boomerang
    cooldown: 3
    sound: shoot_boomerang
  firefly:
    extends: weapon
    name: Firefly
    description: Finds its own way to an enemy, while you dodge.
    sprite: upgrade_seeker
    rank: storm_rider
    price: 1100
    spawn: firefly
    cooldown: 1.5
    sound: shoot_seeker

  magnet:
    name: Magnet
    description: Coins that come near fly to you.
    sprite: upgrade_magnet
    rank: duckling
    price: 60
    magnet: 150 # pixels
  shell:
    name: Eggshell
    description: Takes the first hit of each level for you.
    sprite: upgrade_shell
    rank: flapper
    price: 200
    entity: shell
  ram:
    name: Battering Ram
    description: Dash more often, and smash through shots and bosses.
    sprite: upgrade_ram
    rank: glider
    price: 350
    abilities: [dash]
    spawn: ramming_dash
    cooldown: 0.6
  hourglass:
    name: Hourglass
    description: Speed and immunity last half as long again.
    sprite: upgrade_hourglass
    rank: scout
    price: 450
    power_time: 1.5
  echo:
    name: Golden Quack
    description: Quack more often, and turn enemies' shots into coins.
    sprite: upgrade_echo
    rank: navigator
    price: 600
    abilities: [quack]
    spawn: golden_wave
    cooldown: 0.7
  clover:
    name: Lucky Clover
    description: Enemies leave more coins, and sometimes a power-up.
    sprite: upgrade_clover
    rank: stunt_flyer
    price: 700
    drops: [{id: loot, chance: 0.4}, {id: speed, chance: 0.02}, {id: immunity, chance: 0.02}]
  duckling:
    name: Duckling
    description: Flies at your side, and shoots at what is nearest.
    sprite: upgrade_duckling
    rank: ace
    price: 900
    entity: duckling
  tailwind:
    name: Tailwind
    description: Everything goes by faster, and scores a third more.
    sprite: upgrade_tailwind
    rank: commodore
    price: 1000
    pace: 1.1
    agility: 1.1
    score: 1.33
  trigger:
    name: Hair Trigger
    description: Any weapon fires a third more often.
    sprite: upgrade_trigger
    rank: sky_marshal
    price: 1200
    abilities: [shot]
    cooldown: 0.75
  phoenix:
    name: Phoenix Feather
    description: Once in a flight, survive the last hit in a burst of fire.
    sprite: upgrade_phoenix
    rank: legend
    price: 1500
    entity: phoenix
