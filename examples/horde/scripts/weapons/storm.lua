-- Lightning strikes enemies at random, and hurts those beside them too.

local combat = require("combat")

local storm = {}

local RANGE = 160 -- Pixels.

---@param hero Entity
---@param level table
function storm.fire(hero, level)
  local enemies = world.in_circle(hero.x, hero.y, RANGE, "enemy")
  if #enemies == 0 then
    return
  end
  for _ = 1, math.min(level.count, #enemies) do
    local struck = table.remove(enemies, math.random(#enemies))
    world.spawn("lightning", { x = struck.x, y = struck.y })
    combat.show_ring(struck.x, struck.y, level.radius)
    for _, enemy in ipairs(world.in_circle(struck.x, struck.y, level.radius, "enemy")) do
      combat.hit(enemy, level.damage * hero.might)
    end
  end
  sound.play("thunder")
end

return storm
