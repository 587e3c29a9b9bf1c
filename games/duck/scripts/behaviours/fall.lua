-- A part of the pilot: once the last heart has gone, the duck leaps and tumbles to the ground.

local stage = require("internal.play.stage")

local GRAVITY, LAST_LEAP, TUMBLE = 1700, 480, 560

---@type PilotBehaviour
local fall = {}

function fall.tick(duck, dt)
  if state.hearts > 0 then
    return
  end
  if not duck.falling then
    duck.falling, duck.vx, duck.vy = true, 0, -LAST_LEAP
  end
  local lowest = defs.rules.main.ground - duck.margin / 2
  duck.vy = stage.speed_within(duck.y, duck.vy + GRAVITY * dt, -math.huge, lowest, dt)
  duck.tilt = math.max(duck.tilt - TUMBLE * dt, -540)
end

return fall
