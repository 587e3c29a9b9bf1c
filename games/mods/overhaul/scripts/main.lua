-- Changes Duck's rules through its hooks: a weapon needs an egg, armour stops a hit, and landing on an enemy is a stomp.

local flight = require("duck:flight")
local stats = require("base:stats")
local supplies = require("supplies")

local RULES = defs.supplies.main
---Seconds between the clicks of an empty weapon that is held.
local CLICK_EVERY = 0.4

local mod = { start = supplies.reset }

---@param duck Entity
---@param threat Entity
---@return boolean
local function is_stomp(duck, threat)
  local is_small = world.has_tag(threat, "enemy") and not world.has_tag(threat, "boss")
  return is_small and duck.vy > 0 and duck.y < threat.y
end

---@param duck Entity
---@param enemy Entity
local function stomp(duck, enemy)
  duck.vy = -duck.flap.bounce
  supplies.add_eggs(RULES.stomp_eggs)
  stats.record("overhaul:stomps")
  sound.play("stomp")
  flight.damage(enemy, enemy.health, duck)
end

---@param duck Entity
local function break_plate(duck)
  supplies.add_plates(-1)
  fx.burst("shards", duck.x, duck.y)
  fx.shake(6, 0.2)
  sound.play("clank")
end

mod.hooks = {
  ["duck:ability"] = function(use)
    if defs.abilities[use.def].weapon and state.eggs < 1 then
      if not state.empty_time or scene.time() - state.empty_time > CLICK_EVERY then
        state.empty_time = scene.time()
        sound.play("empty")
      end
      return false
    end
  end,

  ["duck:hurt"] = function(hit)
    if hit.source and is_stomp(hit.duck, hit.source) then
      stomp(hit.duck, hit.source)
      return false
    elseif state.plates > 0 and hit.amount > 0 then
      -- A hit that costs nothing still gives the duck its grace. A cancelled one would come again in the next tick.
      hit.amount = 0
      break_plate(hit.duck)
    elseif hit.source and world.has_tag(hit.source, "enemy_shot") then
      hit.amount = hit.amount * RULES.shot_harm
    end
  end,

  ["duck:pickup"] = function(gift)
    if gift.pickup.plates > 0 and state.plates == RULES.most_plates then
      gift.coins = gift.coins + RULES.spare_plate
    end
  end,
}

-- A mod that loads later may still cancel a hook, so eggs and pickups are counted when they have really gone.
mod.on = {
  ["duck:run_started"] = supplies.reset,
  ["duck:ability_used"] = function(ability)
    if defs.abilities[ability.def].weapon then
      supplies.add_eggs(-1)
    end
  end,
  ["duck:pickup_collected"] = function(collected)
    local pickup = defs.pickups[collected.def]
    if pickup then
      supplies.add_eggs(pickup.eggs)
      supplies.add_plates(pickup.plates)
    end
  end,
}

function mod.tick(dt)
  if run.active() then
    supplies.add_eggs(dt / RULES.lay_time)
  end
end

return mod
