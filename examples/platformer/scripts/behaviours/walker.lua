-- Walks to and fro, turning at walls and ledges.

local level = require("level")

local walker = {}

---@param beetle Entity
function walker.spawn(beetle)
  beetle.flip_x = beetle.vx < 0
end

---@param beetle Entity
function walker.tick(beetle)
  local way = beetle.flip_x and -1 or 1
  local nose = beetle.x + way * 8
  if beetle.on_floor and (level.is_solid(nose, beetle.y) or not level.is_solid(nose, beetle.y + 12)) then
    beetle.flip_x = not beetle.flip_x
    way = -way
  end
  beetle.vx = way * beetle.motion.speed
end

return walker
