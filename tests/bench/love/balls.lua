-- What the three crowds of balls share.

local balls = {}

function balls.new(count)
  local list = {}
  for i = 1, count do
    list[i] = { x = 13 * i % 1280, y = 7 * i % 720, vx = 50 + i % 100, vy = 30 + i % 70 }
  end
  return list
end

function balls.bounce(ball, radius, dt)
  ball.x, ball.y = ball.x + ball.vx * dt, ball.y + ball.vy * dt
  if ball.x < radius and ball.vx < 0 or ball.x > 1280 - radius and ball.vx > 0 then
    ball.vx = -ball.vx
  end
  if ball.y < radius and ball.vy < 0 or ball.y > 720 - radius and ball.vy > 0 then
    ball.vy = -ball.vy
  end
end

---A workload that draws each of a list as a ball.
function balls.workload(list, tick)
  local function fill(batch)
    for i = 1, #list do
      batch:add(list[i].x - 8, list[i].y - 8)
    end
  end
  return { image = "ball.png", count = #list, tick = tick, fill = fill }
end

return balls
