-- Flies to a station and sways there. Configured by `hover`. An attack can set the `goal_y` that it makes for, or
-- take over while it is `charging`.

local RESPONSE, GOAL_RESPONSE = 2.5, 7
local LEAVING = 700 -- pixels a second squared

---@type Behaviour
local hover = {}

function hover.spawn(enemy)
  -- Those that come in at different heights sway out of step.
  enemy.sway_start = enemy.y
end

function hover.tick(enemy, dt)
  local settings = enemy.hover
  if enemy.charging then
    return
  elseif settings.stay and enemy.age > settings.stay then
    enemy.vy = enemy.vy - LEAVING * dt
    return
  end
  -- A reload may give this behaviour to an enemy that is already flying.
  local sway = math.sin((enemy.sway_start or 0) + 2 * math.pi * enemy.age / settings.period)
  local y = enemy.goal_y or defs.rules.main.ground / 2 + settings.sway * sway
  enemy.vx = (settings.x - enemy.x) * RESPONSE
  enemy.vy = (y - enemy.y) * (enemy.goal_y and GOAL_RESPONSE or RESPONSE)
end

return hover
