-- A part of the pilot: fires a stored power-up when its action is pressed.

local powers = require("internal.play.powers")

---@type PilotBehaviour
local use_power_ups = {}

function use_power_ups.action_pressed(_, action)
  for id, power in pairs(defs.power_ups) do
    if power.action == action then
      powers.fire(id)
    end
  end
end

return use_power_ups
