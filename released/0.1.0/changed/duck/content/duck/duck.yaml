ducks:
  player:
    x: 240 # pixels
    y: 330
    layer: 5
    tags: [player]
    collider: {radius: 21} # Smaller than its picture, so that a near miss is a miss.
    behaviours: [pilot]
    speed: 480 # pixels a second
    response: 13
    lean: 20 # degrees
    margin: 36 # pixels
    reach: 44
    pull: 900 # pixels a second
    recoil: 520
    ram: 3

# Cooldowns are seconds.
abilities:
  shot: {name: Shot, order: 1, sprite: icon_shot, action: shoot, cooldown: 0.28, repeats: true, spawn: egg, sound: shot}
  quack:
    {name: Quack, order: 2, sprite: icon_quack, action: quack, cooldown: 7, spawn: shockwave, attached: true,
     quacks: true, sound: quack}
  dash: {name: Dash, order: 3, sprite: icon_dash, action: dash, cooldown: 2.5, spawn: dash, attached: true, sound: dash}

dashes:
  dash:
    speed: 1050 # pixels a second
    lifetime: 0.22 # seconds
    layer: 4
    trail: {seconds: 0.2, width: 54, colors: ["#ffffffd0", "#9be8ff00"], drift: [-300, 0]}
    behaviours: [dash]
