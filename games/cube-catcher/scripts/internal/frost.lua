-- A spell in which the cubes below the midline fall slowly.

local mode = require("mode")

local frost = {}

function frost.begin()
  state.frost = nil
end

---@param seconds number
---@param speed number The most pixels a second.
function frost.start(seconds, speed)
  state.frost = { started_at = scene.time(), ends_at = scene.time() + seconds, speed = speed }
end

---When it is over, gravity brings the cubes back up to speed.
function frost.tick()
  if state.frost and scene.time() >= state.frost.ends_at then
    state.frost = nil
  end
  if not state.frost then
    return
  end
  local midline = mode.rules().midline
  for _, cube in ipairs(world.all("cube")) do
    if cube.y >= midline then
      cube.vy = math.min(cube.vy, state.frost.speed)
    end
  end
end

return frost
