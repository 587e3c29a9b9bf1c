-- What a mod's behaviours and handlers can do to the flight in progress. Ids are full ones, such as "duck:wasp".

local combat = require("internal.play.combat")
local powers = require("internal.play.powers")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

return {
  duck = stage.duck,
  spawn = stage.spawn,
  damage = combat.damage,
  hurt = combat.hurt,
  add_score = tally.add_score,
  add_coins = tally.add_coins,
  start_power_up = powers.start,
}
