-- A part of the pilot: stops the duck its `margin` from the screen's edges and the ground.

local stage = require("internal.play.stage")

---@type PilotBehaviour
local stay_in_sky = {}

function stay_in_sky.tick(duck, dt)
  if state.hearts == 0 then
    return
  end
  local margin = duck.margin
  duck.vx = stage.speed_within(duck.x, duck.vx, margin, system.size() - margin, dt)
  duck.vy = stage.speed_within(duck.y, duck.vy, margin, defs.rules.main.ground - margin, dt)
end

return stay_in_sky
