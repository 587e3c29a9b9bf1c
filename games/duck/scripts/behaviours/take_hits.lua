-- A part of the pilot: the threats that the duck touches hurt it.

local combat = require("internal.play.combat")

---@type PilotBehaviour
local take_hits = {}

function take_hits.tick(duck)
  if state.hearts == 0 then
    return
  end
  -- A query, because `collide` would miss what is still being touched when the grace runs out.
  for _, threat in ipairs(world.in_circle(duck.x, duck.y, duck.collider.radius, "threat")) do
    if threat.alive then
      combat.touch(duck, threat)
    end
  end
end

return take_hits
