-- What a mod's behaviours and handlers can do to the flight in progress. Ids are full ones, such as "duck:wasp".

local abilities = require("internal.play.abilities")
local combat = require("internal.play.combat")
local loadout = require("internal.play.loadout")
local pausing = require("internal.play.pausing")
local pickups = require("internal.play.pickups")
local powers = require("internal.play.powers")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

return {
  duck = stage.duck,
  nearest_duck = stage.nearest_duck,
  spawn = stage.spawn,
  try_spawn = stage.try_spawn,
  damage = combat.damage,
  hurt = combat.hurt,
  heal = pickups.heal,
  most_hearts = pickups.most_hearts,
  collect = pickups.collect,
  add_score = tally.add_score,
  add_coins = tally.add_coins,
  use_ability = abilities.use,
  start_power_up = powers.start,
  has_upgrade = loadout.has,
  pause = pausing.pause,
}
