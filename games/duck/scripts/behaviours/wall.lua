-- An attack: shots from the top of the sky to the ground, with a hole `gap` pixels high to fly through.

local strikes = require("internal.play.strikes")

local AHEAD = 180
local EDGE = 30

---@class duck.Wall: Behaviour
local wall = {}

---@param attack Entity
function wall.warn(attack)
  local rules = defs.rules.main
  local top, bottom = attack.gap / 2, rules.ground - attack.gap / 2
  if attack.hole then
    local most = rules.lane_speed * attack.interval
    top, bottom = math.max(top, attack.hole - most), math.min(bottom, attack.hole + most)
  end
  attack.hole = math.lerp(top, bottom, math.random())
  for index = 1, attack.count do
    local y = (index - 0.5) / attack.count * rules.ground
    if math.abs(y - attack.hole) > attack.gap / 2 then
      strikes.mark(attack, system.size() - EDGE, y, AHEAD)
    end
  end
end

function wall.spawn(attack)
  strikes.schedule(attack, wall.warn, strikes.sound)
end

return wall
