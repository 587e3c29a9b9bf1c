-- Flies the duck, by running each part of the pilot in turn. Configured by `pilot_parts`.

local pilot_parts = require("internal.play.pilot_parts")

---@type Behaviour
local pilot = {}

function pilot.spawn(duck)
  -- Several parts share these, so none of them can be the one to set them.
  duck.tilt, duck.wing_time, duck.safe_until = 0, 0, 0
  pilot_parts.call(duck, "spawn")
end

function pilot.tick(duck, dt)
  pilot_parts.call(duck, "tick", dt)
end

function pilot.draw(duck, ...)
  pilot_parts.call(duck, "draw", ...)
end

return pilot
