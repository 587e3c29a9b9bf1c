strings:
  daily_run: Daily Run
  one_player: One player
  two_players: Two players
  mode_for_two: "{name}, for two"
  how_to_join: "Player 2: press {key}, or {pad} on a pad"
  second_leaves: Player 2 Leaves

  missions: Missions
  missions_hint: "Missions earn stars, stars earn ranks, and each rank unlocks an upgrade."
  no_missions: No missions are left for now.
  out_of: "{count} / {goal}"
  done: Done!
  swap: Swap
  mission_done: Mission complete
  new_rank: New rank
  next_rank: "Next rank: {name}"
  top_rank: There is no higher rank.
  more_gadgets: Room for another gadget

  upgrades: Upgrades
  upgrades_hint: "Ranks unlock upgrades, and coins buy them."
  weapons: Weapon
  gadgets: "Gadgets: {count} of {goal} carried"
  plain_egg: Egg
  plain_egg_hint: "Quick, straight and reliable."
  carried: Carried
  owned: Owned
  needs_rank: "Needs the rank {name}"
  needs_coins: {text: "{count} more coins needed", one: 1 more coin needed}
