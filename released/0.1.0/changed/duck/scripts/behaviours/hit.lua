-- One of the duck's shots. It damages the enemies and clears the shots that its collider `hits`.

local combat = require("internal.play.combat")

---@type Behaviour
local hit = {}

function hit.collide(shot, other)
  if world.has_tag(other, "enemy") then
    combat.damage(other, shot.damage)
  elseif world.has_tag(other, "enemy_shot") and not other.pierces then
    fx.burst("hit_sparks", other.x, other.y)
    world.remove(other)
  end
  if not shot.pierces then
    fx.burst("egg_shell", shot.x, shot.y)
    fx.burst("hit_sparks", shot.x, shot.y)
    world.remove(shot)
  end
end

return hit
