-- A part of the pilot: collects the pickups within the duck's `reach`.

local pickups = require("internal.play.pickups")

---@type PilotBehaviour
local collect = {}

function collect.tick(duck)
  if state.hearts == 0 then
    return
  end
  for _, pickup in ipairs(world.in_circle(duck.x, duck.y, duck.reach, "pickup")) do
    pickups.collect(pickup, duck)
  end
end

return collect
