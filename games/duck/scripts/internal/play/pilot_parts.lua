-- The parts of the pilot. Each is the behaviour that the duck's `pilot_parts` names for it, or else Duck's own of the
-- same name, which also comes back when a mod that replaced it is switched off.

local def_scripts = require("base:def_scripts")

---A part of the pilot. Neither of these is called once the last heart has gone.
---@class PilotBehaviour: Behaviour
---@field action_pressed? fun(duck: Entity, action: string) The action is a full id.
---@field before_tick? fun(duck: Entity, dt: number) Called before the level moves on, and before any `tick`.

---@alias PilotPart { name: string, own: PilotBehaviour }

---@param names string[]
---@return PilotPart[]
local function parts_named(names)
  local parts = {}
  for index, name in ipairs(names) do
    parts[index] = { name = name, own = require("behaviours." .. name) }
  end
  return parts
end

---These are the behaviour `pilot`, in the order in which they run.
local FLYING = parts_named({
  "fall",
  "steer",
  "follow_dash",
  "stay_in_sky",
  "figure",
  "attract_coins",
  "collect",
  "take_hits",
})

---These answer the keys that the HUD's buttons show, however the duck is flown.
local BUTTONS = parts_named({ "shoot", "use_abilities", "use_power_ups" })

local pilot_parts = {}

---@param parts PilotPart[]
---@param duck Entity
---@param handler string
---@param ... any
local function call_each(parts, duck, handler, ...)
  local def = defs.ducks[duck.def]
  local replaced = def and def.pilot_parts
  for _, part in ipairs(parts) do
    local name = replaced and replaced[part.name]
    local behaviour = name and def_scripts.find(name, "behaviours") or part.own
    if behaviour[handler] then
      behaviour[handler](duck, ...)
    end
  end
end

---Whether a duck has the behaviour `pilot`, which a mod may have replaced as a whole.
---@param duck Entity
---@return boolean
function pilot_parts.has_pilot(duck)
  for _, id in ipairs(duck.behaviours or {}) do
    if id == "duck:pilot" then
      return true
    end
  end
  return false
end

---Passes one of the engine's handlers on to every part.
---@param duck Entity
---@param handler "spawn"|"tick"|"draw"
---@param ... any
function pilot_parts.call(duck, handler, ...)
  call_each(FLYING, duck, handler, ...)
  call_each(BUTTONS, duck, handler, ...)
end

---Calls one of the two handlers that parts have besides the engine's.
---@param duck Entity
---@param handler "action_pressed"|"before_tick"
---@param value string|number
function pilot_parts.tell(duck, handler, value)
  if state.hearts > 0 and pilot_parts.has_pilot(duck) then
    call_each(FLYING, duck, handler, value)
  end
  if state.hearts > 0 then
    call_each(BUTTONS, duck, handler, value)
  end
end

return pilot_parts
