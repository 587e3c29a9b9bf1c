local balls = require("balls")

local ACCELERATION = 200

local list = balls.new(10000)
local time = 0

local function tick(dt)
  time = time + dt
  local x, y = 640 + 200 * math.cos(time), 360 + 200 * math.sin(time)
  for i = 1, #list do
    local ball = list[i]
    local dx, dy = x - ball.x, y - ball.y
    local push = ACCELERATION * dt / math.max(math.sqrt(dx * dx + dy * dy), 1)
    ball.vx, ball.vy = ball.vx + dx * push, ball.vy + dy * push
    ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
  end
end

return balls.workload(list, tick)
