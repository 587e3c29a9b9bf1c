-- Hurts every enemy near the hero, and pushes them away.

local combat = require("combat")

local bell = {}

local PUSH = 14 -- Pixels.

---@param hero Entity
---@param level table
function bell.fire(hero, level)
  for _, enemy in ipairs(world.in_circle(hero.x, hero.y, level.radius, "enemy")) do
    local away = math.atan2(enemy.y - hero.y, enemy.x - hero.x)
    enemy.x = enemy.x + PUSH * math.cos(away)
    enemy.y = enemy.y + PUSH * math.sin(away)
    combat.hit(enemy, level.damage * hero.might)
  end
  combat.show_ring(hero.x, hero.y, level.radius)
  sound.play("bell")
end

return bell
