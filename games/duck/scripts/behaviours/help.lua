-- One of the `helpers`. After each `rest` it shoots at the nearest enemy that is ahead of it and in sight.

local stage = require("internal.play.stage")

---@type Behaviour
local help = {}

---@param x number
---@param y number
---@return Entity?
local function nearest_ahead(x, y)
  local nearest, least = nil, math.huge
  for _, enemy in ipairs(world.all("enemy")) do
    local squared = (enemy.x - x) ^ 2 + (enemy.y - y) ^ 2
    if enemy.x > x and enemy.x < system.size() and squared < least then
      nearest, least = enemy, squared
    end
  end
  return nearest
end

function help.tick(helper, dt)
  helper.rested = (helper.rested or 0) + dt
  if helper.rested < helper.rest or state.hearts == 0 then
    return
  end
  local x, y = world.position(helper)
  local enemy = nearest_ahead(x, y)
  if enemy then
    helper.rested = 0
    stage.spawn(helper.shot, { x = x, y = y, direction = math.deg(math.atan2(enemy.y - y, enemy.x - x)) })
    sound.play("shot", { pitch = 1.6, volume = 0.5 })
  end
end

return help
