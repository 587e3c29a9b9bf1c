local round = require("cube-catcher:round")

local clock = {}

function clock.catch()
  round.add_time(3)
  round.add_score(10)
  round.drop("cube-catcher:prism", 30, 0)
end

return clock
