local round = require("tap-the-dot:round")

local runner = {}

function runner.tick(dt)
  round.move_dot(60 * dt)
end

return runner
