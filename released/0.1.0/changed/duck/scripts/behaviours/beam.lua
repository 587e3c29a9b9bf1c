-- An attack: marks the duck's row, or its column if `upright`, then strikes all of it at once.

local stage = require("internal.play.stage")
local strikes = require("internal.play.strikes")

---@class duck.Beam: Behaviour
local beam = {}

---@param attack Entity
function beam.warn(attack)
  local duck, attacker = stage.duck(), strikes.attacker(attack)
  local width, height = system.size()
  for index = 1, attack.count do
    local offset = (index - math.ceil(attack.count / 2)) * attack.gap
    if attack.upright then
      strikes.mark(attack, duck.x + offset, height / 2)
    else
      attacker.goal_y = duck.y - attack.y
      strikes.mark(attack, attacker.x + attack.x - width / 2, duck.y + offset)
    end
  end
end

function beam.spawn(attack)
  strikes.schedule(attack, beam.warn, strikes.sound)
end

return beam
