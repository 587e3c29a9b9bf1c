-- A fan of bolts, the first of which flies straight at the nearest enemy.

local wand = {}

local RANGE = 125 -- Pixels.
local FAN_DEGREES = 9

---@param hero Entity
---@param level table
function wand.fire(hero, level)
  local enemy = world.nearest(hero.x, hero.y, "enemy")
  if not enemy or (enemy.x - hero.x) ^ 2 + (enemy.y - hero.y) ^ 2 > RANGE ^ 2 then
    return
  end
  local aim = math.deg(math.atan2(enemy.y - hero.y, enemy.x - hero.x))
  for index = 1, level.count do
    local side = index % 2 == 0 and 1 or -1
    world.spawn("bolt", {
      x = hero.x,
      y = hero.y,
      direction = aim + side * math.floor(index / 2) * FAN_DEGREES,
      damage = level.damage * hero.might,
      pierce = level.pierce,
    })
  end
  sound.play("bolt")
end

return wand
