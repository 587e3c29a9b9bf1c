# Each number multiplies the game's own, except `gap` (pixels) and `pairs` (a chance).
difficulties:
  easy:
    {name: Easy, order: 1, speed: 0.9, density: 0.85, aggression: 0.8, boss_health: 0.75, grace: 1.3, score: 0.75,
     gap: 270, pairs: 0.2}
  normal:
    {name: Normal, order: 2, gap: 230, pairs: 0.45}
  hard:
    {name: Hard, order: 3, speed: 1.15, density: 1.15, aggression: 1.25, boss_health: 1.2, grace: 0.8, score: 1.5,
     gap: 195, pairs: 0.7}
  insane:
    {name: Insane, order: 4, speed: 1.35, density: 1.3, aggression: 1.6, boss_health: 1.4, grace: 0.6, score: 2,
     gap: 165, pairs: 1}
