# Each rank after the first unlocks one of the upgrades. The last comes before the last missions, so a player need not do
# the very hardest.
ranks:
  hatchling: {name: rank_hatchling, stars: 0, gadgets: 1}
  duckling: {name: rank_duckling, stars: 2}
  paddler: {name: rank_paddler, stars: 5}
  flapper: {name: rank_flapper, stars: 9}
  wanderer: {name: rank_wanderer, stars: 14}
  glider: {name: rank_glider, stars: 20}
  scout: {name: rank_scout, stars: 27}
  wingman: {name: rank_wingman, stars: 35, gadgets: 1}
  navigator: {name: rank_navigator, stars: 44}
  stunt_flyer: {name: rank_stunt_flyer, stars: 54}
  captain: {name: rank_captain, stars: 65}
  ace: {name: rank_ace, stars: 77}
  commodore: {name: rank_commodore, stars: 90}
  storm_rider: {name: rank_storm_rider, stars: 104}
  sky_marshal: {name: rank_sky_marshal, stars: 119}
  legend: {name: rank_legend, stars: 135}

strings:
  rank_hatchling: Hatchling
  rank_duckling: Duckling
  rank_paddler: Paddler
  rank_flapper: Flapper
  rank_wanderer: Wanderer
  rank_glider: Glider
  rank_scout: Scout
  rank_wingman: Wingman
  rank_navigator: Navigator
  rank_stunt_flyer: Stunt Flyer
  rank_captain: Captain
  rank_ace: Ace
  rank_commodore: Commodore
  rank_storm_rider: Storm Rider
  rank_sky_marshal: Sky Marshal
  rank_legend: Legend
