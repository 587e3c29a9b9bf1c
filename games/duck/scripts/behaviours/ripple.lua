-- Swells, with a jolt.

local swell = require("behaviours.swell")

---@type Behaviour
local ripple = {}

function ripple.spawn(entity)
  swell.spawn(entity)
  fx.shake(defs.feel.main.hurt_shake / 2, 0.2)
end

return ripple
