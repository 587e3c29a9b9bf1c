local flight = require("duck:flight")

local eager = {}

function eager.enter()
  flight.add_score(run.options().points)
end

return eager
