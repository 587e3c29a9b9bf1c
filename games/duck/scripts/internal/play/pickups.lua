-- What a pickup gives the duck.

local effects = require("internal.play.effects")
local hooks = require("internal.play.hooks")
local powers = require("internal.play.powers")
local stage = require("internal.play.stage")
local tally = require("internal.play.tally")

local pickups = {}

---The hearts that this flight starts with, and the most that it can have.
---@return integer
function pickups.most_hearts()
  local rules = defs.rules.main
  return rules.hearts + (state.is_pair and rules.pair.hearts or 0)
end

---Gives hearts back, up to the most that the duck can have. It does not revive a duck that is falling.
---@param hearts number
function pickups.heal(hearts)
  if hearts > 0 and state.hearts > 0 then
    state.hearts = math.min(state.hearts + hearts, pickups.most_hearts())
  end
end

---Removes a pickup and gives the duck what it holds, unless the `pickup` hook is cancelled.
---@param pickup Entity
---@param duck? Entity
function pickups.collect(pickup, duck)
  duck = duck or stage.duck()
  local id = pickup.def
  local gift = pickup.alive
    and hooks.run("pickup", {
      def = id,
      pickup = pickup,
      duck = duck,
      coins = pickup.coins,
      hearts = pickup.hearts,
      score = pickup.score,
    })
  if not gift then
    return
  end
  world.remove(pickup)
  effects.collected(pickup, duck)
  pickups.heal(gift.hearts)
  tally.add_score(gift.score, "pickup", pickup)
  -- The wallet holds whole coins.
  local coins = math.round(gift.coins)
  if coins > 0 then
    tally.add_coins(coins)
  end
  if defs.power_ups[id] then
    powers.collect(id)
  end
  emit("pickup_collected", { def = id, x = pickup.x, y = pickup.y })
end

return pickups
