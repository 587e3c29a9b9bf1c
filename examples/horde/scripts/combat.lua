-- What happens when a weapon hits an enemy.

local loot = require("loot")

local combat = {}

local NUMBER_STYLE = {
  font = "digits",
  color = "gold",
  outline_width = 0,
  seconds = 0.45,
  rise = 10,
  spread = 5,
  layer = 3, -- Under the heroes.
}

---@param enemy Entity
local function defeat(enemy)
  local data = scene.data()
  data.defeated = data.defeated + 1
  loot.drop(enemy)
  fx.burst("dust", enemy.x, enemy.y)
  sound.play("defeat")
  if world.has_tag(enemy, "boss") then
    emit("boss_defeated", { x = enemy.x, y = enemy.y })
  end
  world.remove(enemy)
end

---@param enemy Entity
---@param damage number
function combat.hit(enemy, damage)
  if not enemy.alive then
    return -- Two shots can reach it in one tick.
  end
  fx.text(math.round(damage), enemy.x, enemy.y - 6, NUMBER_STYLE)
  enemy.health = enemy.health - damage
  if enemy.health <= 0 then
    defeat(enemy)
  else
    enemy.flash = 0.8
    tween.to(enemy, { flash = 0 }, 0.15)
  end
end

---Shows a ring that spreads from a point.
---@param x number
---@param y number
---@param radius number
function combat.show_ring(x, y, radius)
  local ring = world.spawn("ring", { x = x, y = y, scale = 0.1 })
  tween.to(ring, { scale = 2 * radius / ring.size }, ring.lifetime / 2)
  tween.to(ring, { alpha = 0 }, ring.lifetime, { ease = "in_quad" })
end

return combat
