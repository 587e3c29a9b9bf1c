local ACCELERATION = 200 -- pixels a second squared

---@type Main
local game = {}

function game.start()
  state.time = 0
  for i = 1, 10000 do
    world.spawn("ball", { x = 13 * i % 1280, y = 7 * i % 720, vx = 50 + i % 100, vy = 30 + i % 70 })
  end
end

function game.tick(dt)
  state.time = state.time + dt
  local x, y = 640 + 200 * math.cos(state.time), 360 + 200 * math.sin(state.time)
  for _, ball in ipairs(world.all()) do
    local dx, dy = x - ball.x, y - ball.y
    local push = ACCELERATION * dt / math.max(math.sqrt(dx * dx + dy * dy), 1)
    ball.vx, ball.vy = ball.vx + dx * push, ball.vy + dy * push
  end
end

return game
