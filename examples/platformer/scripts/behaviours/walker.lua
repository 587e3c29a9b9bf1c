-- Walks to and fro, over slopes, turning at walls and ledges.

local walker = {}

-- It feels for the ground this many pixels ahead of its centre, and far enough below to find a 45-degree slope.
local FEEL_AHEAD = 7
local FEEL_DOWN = 22

---@param beetle Entity
function walker.tick(beetle)
  local way = beetle.flip_x and -1 or 1
  local nose = beetle.x + way * FEEL_AHEAD
  local at_ledge = beetle.on_floor and not world.ray(nose, beetle.y, nose, beetle.y + FEEL_DOWN, "ground")
  if beetle.on_wall or at_ledge then
    way = -way
  end
  beetle.flip_x = way < 0
  beetle.vx = way * beetle.walk_speed
end

return walker
