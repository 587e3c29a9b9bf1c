local round = require("tap-the-dot:round")

local eager = {}

function eager.enter()
  round.add_score(run.options().points)
end

return eager
