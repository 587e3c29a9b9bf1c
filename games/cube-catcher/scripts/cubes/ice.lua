-- A cube that slows those below the midline, so that they gather there.

local round = require("round")

local ice = {}

---@param cube Entity
function ice.caught(cube)
  round.slow(cube.frost.seconds, cube.frost.speed)
end

return ice
