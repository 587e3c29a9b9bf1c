-- Blades that orbit the hero for a while.

local blades = {}

---@param hero Entity
---@param level table
function blades.fire(hero, level)
  local radius = defs.entities.blade.motion.orbit.radius
  for index = 1, level.count do
    local angle = 2 * math.pi * index / level.count
    world.spawn("blade", {
      x = hero.x + radius * math.cos(angle),
      y = hero.y + radius * math.sin(angle),
      target = hero,
      damage = level.damage * hero.might,
    })
  end
  sound.play("whirl")
end

return blades
