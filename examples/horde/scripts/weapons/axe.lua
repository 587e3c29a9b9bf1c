-- Axes that are thrown up, the first to the side that the hero faces, and fall through the crowd.

local axe = {}

local UP = -90

---@param hero Entity
---@param level table
function axe.fire(hero, level)
  local side = hero.flip_x and -1 or 1
  for _ = 1, level.count do
    local direction = UP + side * math.random(8, 32)
    world.spawn("axe", { x = hero.x, y = hero.y, direction = direction, damage = level.damage * hero.might })
    side = -side
  end
  sound.play("whirl", { pitch = 0.6 })
end

return axe
