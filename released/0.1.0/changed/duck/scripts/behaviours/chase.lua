-- Climbs or sinks towards the duck while it is ahead of it. Configured by `chase`.

local stage = require("internal.play.stage")

local RESPONSE = 4
local DEGREES_FOR_SPEED = -0.12

---@type Behaviour
local chase = {}

function chase.tick(enemy, dt)
  local duck, speed = stage.duck(), enemy.chase.speed * math.sqrt(state.tuning.aggression)
  if enemy.x - duck.x > enemy.chase.gives_up then
    enemy.vy = math.lerp(enemy.vy, math.clamp((duck.y - enemy.y) * RESPONSE, -speed, speed), RESPONSE * dt)
    enemy.angle = enemy.vy * DEGREES_FOR_SPEED
  end
end

return chase
