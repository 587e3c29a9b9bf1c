-- A gem or a heart, which counts once it reaches a hero.

local party = require("party")

local behaviour = {}

---@param pickup Entity
---@param hero Entity
function behaviour.collide(pickup, hero)
  local data = scene.data()
  data.experience = data.experience + pickup.experience
  party.heal(hero, pickup.heals)
  sound.play(pickup.sound)
  world.remove(pickup)
end

return behaviour
