local balls = require("balls")

local list = balls.new(20000)

local function tick(dt)
  for i = 1, #list do
    balls.bounce(list[i], 8, dt)
  end
end

return balls.workload(list, tick)
