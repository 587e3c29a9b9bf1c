# Each number multiplies the game's own, except `gap` (pixels), and `pairs` and `crowd` (chances).
difficulties:
  easy:
    {name: Easy, order: 1, speed: 0.9, density: 0.85, aggression: 0.8, boss_health: 0.75, grace: 1.3, score: 0.75,
     gap: 270, pairs: 0.2, crowd: 0.1}
  normal:
    {name: Normal, order: 2, gap: 230, pairs: 0.5, crowd: 0.3}
  hard:
    {name: Hard, order: 3, speed: 1.2, density: 1.1, aggression: 1.35, boss_health: 1.2, grace: 0.8, score: 1.5,
     gap: 195, pairs: 0.75, crowd: 0.6}
  insane:
    {name: Insane, order: 4, speed: 1.45, density: 1.2, aggression: 1.8, boss_health: 1.4, grace: 0.6, score: 2,
     gap: 165, pairs: 1, crowd: 1}
