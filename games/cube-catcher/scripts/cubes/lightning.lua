-- A cube that catches every other that is below the midline.

local mode = require("mode")
local round = require("round")

local lightning = {}

---@param cube Entity
---@param time number
function lightning.caught(cube, time)
  local midline, _, height = mode.rules().midline, system.size()
  for _, other in ipairs(world.all("cube")) do
    if other.alive and other.y >= midline and other.y <= height then
      emit("lightning_struck", { time = time, from_x = cube.x, from_y = cube.y, x = other.x, y = other.y })
      round.catch(other)
    end
  end
end

return lightning
