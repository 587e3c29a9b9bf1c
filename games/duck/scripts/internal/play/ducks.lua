-- Spawns the duck, and calls the two handlers that its behaviours have besides the engine's.

local modes = require("modes")
local outfit = require("outfit")

---A behaviour of the duck. Neither of these is called once the last heart has gone.
---@class PilotBehaviour: Behaviour
---@field action_pressed? fun(duck: Entity, action: string) The action is a full id.
---@field before_tick? fun(duck: Entity, dt: number) Called before the level moves on, and before any `tick`.

---A duck that lists none of Duck's behaviours has replaced how it flies, but can still use what its buttons offer.
local CONTROLS = { "duck:shoot", "duck:use_abilities", "duck:use_power_ups" }

local ducks = {}

---Nil for a mod that has been switched off.
---@param id string
---@return PilotBehaviour?
local function find_module(id)
  return require((id:gsub(":", ":behaviours.")))
end

---Duck's own behaviours are found once, as they are asked for in every tick. A mod's can go at any time.
---@type table<string, PilotBehaviour>
local OWN = {}
for _, duck in pairs(defs.ducks) do
  for _, id in ipairs(duck.behaviours or {}) do
    OWN[id] = id:find("^duck:") and find_module(id) or nil
  end
end

---Spawns the mode's duck, with what it wears.
function ducks.spawn()
  -- Several behaviours share these, so none of them can be the one to set them.
  local duck = world.spawn("ducks/" .. modes.current().duck, { tilt = 0, wing_time = 0, safe_until = 0 })
  world.set_tag(duck, "player", true)
  for _, id in ipairs(outfit.attached(run.options().outfit)) do
    world.spawn(id, { parent = duck })
  end
end

---@param behaviours string[]
---@return boolean
local function has_one_of_ducks(behaviours)
  for _, id in ipairs(behaviours) do
    if OWN[id] or id:find("^duck:") then
      return true
    end
  end
  return false
end

---Calls a handler of each of the duck's behaviours that has it, in order.
---@param duck Entity
---@param handler "action_pressed"|"before_tick"
---@param value string|number
function ducks.tell(duck, handler, value)
  local function tell_each(ids)
    for _, id in ipairs(ids) do
      local behaviour = state.hearts > 0 and (OWN[id] or find_module(id))
      if behaviour and behaviour[handler] then
        behaviour[handler](duck, value)
      end
    end
  end
  local behaviours = duck.behaviours or {}
  tell_each(behaviours)
  if not has_one_of_ducks(behaviours) then
    tell_each(CONTROLS)
  end
end

return ducks
