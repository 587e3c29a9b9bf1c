-- Makes its `attacks` in turn, with a `rest` between them. A boss takes both from its present phase.

local stage = require("internal.play.stage")

---Pixels. Only a boss attacks from nearer than this, or from behind: the duck could not answer.
local NEAREST = 260

---@type Behaviour
local attack = {}

---@param enemy Entity
---@return boolean
local function is_fair(enemy)
  return state.hearts > 0 and enemy.x < system.size() and (enemy.phases or enemy.x - stage.duck().x > NEAREST)
end

function attack.spawn(enemy)
  enemy.rested, enemy.attacks_made = enemy.rest / 2, 0
end

function attack.tick(enemy, dt)
  if enemy.attack and enemy.attack.alive then
    return
  end
  -- A reload may give this behaviour to an enemy that is already flying.
  if not enemy.rested then
    attack.spawn(enemy)
  end
  local phase = enemy.phases_passed and enemy.phases[enemy.phases_passed] or enemy
  enemy.attack, enemy.rested = nil, enemy.rested + dt * state.tuning.aggression
  if enemy.rested >= phase.rest and #phase.attacks > 0 and is_fair(enemy) then
    local id = phase.attacks[enemy.attacks_made % #phase.attacks + 1]
    enemy.rested, enemy.attacks_made = 0, enemy.attacks_made + 1
    enemy.attack = world.spawn(id, { parent = enemy })
  end
end

return attack
