local round = require("cube-catcher:round")

local eager = {}

function eager.enter()
  round.add_score(run.options().points)
end

return eager
