-- Spawns the duck, and calls the two handlers that its behaviours have besides the engine's.

local modes = require("modes")
local outfit = require("outfit")

---A behaviour of the duck. Neither of these is called once the last heart has gone.
---@class PilotBehaviour: Behaviour
---@field action_pressed? fun(duck: Entity, action: string) The action is a full id.
---@field before_tick? fun(duck: Entity, dt: number) Called before the level moves on, and before any `tick`.

local ducks = {}

---Spawns the mode's duck, with what it wears.
function ducks.spawn()
  -- Several behaviours share these, so none of them can be the one to set them.
  local duck = world.spawn("ducks/" .. modes.current().duck, { tilt = 0, wing_time = 0, safe_until = 0 })
  world.set_tag(duck, "player", true)
  for _, id in ipairs(outfit.attached(run.options().outfit)) do
    world.spawn(id, { parent = duck })
  end
end

---Calls a handler of each of the duck's behaviours that has it, in order.
---@param duck Entity
---@param handler "action_pressed"|"before_tick"
---@param value string|number
function ducks.tell(duck, handler, value)
  for _, id in ipairs(duck.behaviours or {}) do
    -- A mod that has been switched off has no modules.
    local behaviour = state.hearts > 0 and require((id:gsub(":", ":behaviours.")))
    if behaviour and behaviour[handler] then
      behaviour[handler](duck, value)
    end
  end
end

return ducks
