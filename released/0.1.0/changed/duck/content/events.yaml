events:
  run_started:
    description: A flight has begun. The data has its `options`.
  level_started:
    description: A level has begun. The data has its number as `level`, and its `def`.
  flew:
    description: >-
      Four times a second, and when a flight is paused or ends. The data has the `distance` in metres, the `seconds`
      and the `score` that were added since the last time.
  coin_collected:
    description: The duck has picked up coins. The data has their `value`.
  pickup_collected:
    description: The duck has picked something up, coins included. The data has its `def`, `x` and `y`.
  power_up_used:
    description: A power-up has taken effect. The data has its `def`.
  ability_used:
    description: The duck has used an ability. The data has its `def`.
  duck_hurt:
    description: The duck has been hit. The data has the `hearts` that are left.
  enemy_defeated:
    description: An enemy other than a boss has been defeated. The data has its `def`, `x` and `y`.
  boss_appeared:
    description: A boss has flown in. The data has its `def`.
  boss_phase_started:
    description: A boss has been hurt into its next phase. The data has its `def`, and the phase's number as `phase`.
  boss_defeated:
    description: A boss has been defeated. The data has its `def`, and the number of the `level`.
