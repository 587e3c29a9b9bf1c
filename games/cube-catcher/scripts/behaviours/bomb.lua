-- A falling bomb: it rocks from side to side, and keeps an eye on the pointer.

local bomb_view = require("internal.view.bomb")

local ROCK_DEGREES, ROCK_RATE = 16, 3.2

---@type Behaviour
local bomb = {}

function bomb.tick(entity)
  entity.angle = ROCK_DEGREES * math.sin(entity.age * ROCK_RATE)
end

function bomb.draw(entity, x, y)
  bomb_view.draw(x, y, { scale = entity.scale, angle = entity.angle, time = entity.age })
end

return bomb
