-- Leaves a coin for each enemy's shot that it touches. List it before `hit`, which clears the shot.

local stage = require("internal.play.stage")

---@type Behaviour
local turn_to_coins = {}

function turn_to_coins.collide(_, other)
  if world.has_tag(other, "enemy_shot") and not other.pierces then
    stage.try_spawn(defs.rules.main.loot, other.x, other.y, "loot")
  end
end

return turn_to_coins
