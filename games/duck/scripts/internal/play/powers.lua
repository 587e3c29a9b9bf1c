-- Power-ups. `state.stored` counts those that wait in their buttons, and `state.active` has the seconds left of those
-- in effect, both by id. `state.boost` is what the active ones and the upgrades add up to.

local hooks = require("internal.play.hooks")
local loadout = require("internal.play.loadout")

local powers = {}

---Works out `state.boost`.
function powers.add_up()
  local boost = { pace = 1, agility = 1, recharge = 1, magnet = 0, score = 1, immune = false }
  for id in pairs(state.active) do
    local power = defs.power_ups[id]
    boost.pace, boost.agility = boost.pace * power.pace, boost.agility * power.agility
    boost.recharge, boost.magnet = boost.recharge * power.recharge, math.max(boost.magnet, power.magnet)
    boost.immune = boost.immune or power.immune
  end
  for _, upgrade in ipairs(loadout.all()) do
    boost.pace = boost.pace * upgrade.pace
    boost.agility = boost.agility * upgrade.agility
    boost.score = boost.score * upgrade.score
    boost.magnet = math.max(boost.magnet, upgrade.magnet)
  end
  state.boost = boost
end

function powers.begin()
  state.stored, state.active = {}, {}
  powers.add_up()
end

---The seconds that a power-up lasts with this flight's upgrades. They leave the instant ones alone, as those may harm.
---@param id string
---@return number
function powers.duration(id)
  local power = defs.power_ups[id]
  local seconds = power.duration
  for _, upgrade in ipairs(power.instant and {} or loadout.all()) do
    seconds = seconds * upgrade.power_time
  end
  return seconds
end

---Puts a power-up into effect, unless the `power_up` hook is cancelled.
---@param id string
---@param cost integer How many of those that are stored it uses up.
local function activate(id, cost)
  local power = defs.power_ups[id]
  local use = hooks.run("power_up", { def = id, duration = powers.duration(id) })
  if not use then
    return
  end
  if cost > 0 then
    state.stored[id] = state.stored[id] - cost
  end
  state.active[id] = use.duration
  powers.add_up()
  if power.start_sound then
    sound.play(power.start_sound)
  end
  emit("power_up_used", { def = id })
end

---Puts a power-up into effect, whether or not one is stored.
---@param id string
function powers.start(id)
  activate(id, 0)
end

---@param id string
function powers.collect(id)
  local power = defs.power_ups[id]
  if power.instant then
    powers.start(id)
  else
    state.stored[id] = math.min((state.stored[id] or 0) + 1, power.most)
  end
end

---Whether a power-up is in effect, and about to end.
---@param id string
---@return boolean
function powers.is_ending(id)
  return state.active[id] ~= nil and state.active[id] <= defs.power_ups[id].warning
end

---Fires a stored power-up. A second press is not allowed to waste one while the first has long to run.
---@param id string
function powers.fire(id)
  if state.hearts > 0 and (state.stored[id] or 0) > 0 and (not state.active[id] or powers.is_ending(id)) then
    activate(id, 1)
  end
end

---@param dt number
function powers.tick(dt)
  for id, left in pairs(state.active) do
    if left <= dt then
      state.active[id] = nil
      powers.add_up()
    else
      state.active[id] = left - dt
      if left > defs.power_ups[id].warning and powers.is_ending(id) then
        sound.play("power_ending")
      end
    end
  end
end

return powers
