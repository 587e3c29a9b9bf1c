-- A saw, which spins as it goes.

local saw_view = require("internal.view.saw")

---@type Behaviour
local saw = {}

function saw.draw(entity, x, y)
  saw_view.draw(x, y, { scale = entity.scale, time = entity.age, layer = entity.layer })
end

return saw
