-- Each enemy asks the world for its neighbours.

local horde = require("horde")

local SORTS = { "imp", "bat", "slime", "skull", "ogre" }
local PUSH = horde.PUSH

---@type Scene
local queries = {}

function queries.enter()
  horde.start(SORTS)
end

function queries.tick(dt)
  local hero_x, hero_y = horde.tick(SORTS, dt)
  for _, enemy in ipairs(world.all("enemy")) do
    local x, y, r = enemy.x, enemy.y, enemy.r
    local dx, dy = hero_x - x, hero_y - y
    local speed = enemy.pace / math.max(math.sqrt(dx * dx + dy * dy), 1e-9)
    local vx, vy = dx * speed, dy * speed
    for _, other in ipairs(world.in_circle(x, y, r, "enemy")) do
      local ox, oy = x - other.x, y - other.y
      local distance = math.sqrt(ox * ox + oy * oy)
      if distance > 0 then
        local push = PUSH * (r + other.r - distance) / distance
        vx, vy = vx + ox * push, vy + oy * push
      end
    end
    enemy.vx, enemy.vy = vx, vy
    enemy.flip_x = dx < 0
    enemy.layer = y
  end
end

return queries
