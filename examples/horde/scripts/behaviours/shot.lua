-- A bolt, a blade or an axe. Its weapon gives it a `damage`, and perhaps a `pierce`.

local combat = require("combat")

local behaviour = {}

---@param shot Entity
---@param enemy Entity
function behaviour.collide(shot, enemy)
  combat.hit(enemy, shot.damage)
  if shot.pierce then
    shot.pierce = shot.pierce - 1
    if shot.pierce == 0 then
      world.remove(shot)
    end
  end
end

return behaviour
