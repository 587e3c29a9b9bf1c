-- One of the `bombs`. It leaves its `blast` at the first thing that it touches, or on the ground.

local effects = require("internal.play.effects")

---@type Behaviour
local burst = {}

---@param bomb Entity
local function explode(bomb)
  world.spawn(bomb.blast, { x = bomb.x, y = bomb.y })
  fx.burst("egg_shell", bomb.x, bomb.y, { count = 16, scale = 1.4 })
  effects.sound(bomb.sound, bomb.x)
  world.remove(bomb)
end

function burst.collide(bomb)
  if bomb.alive then
    explode(bomb)
  end
end

function burst.tick(bomb)
  if bomb.y > defs.rules.main.ground then
    explode(bomb)
  end
end

return burst
