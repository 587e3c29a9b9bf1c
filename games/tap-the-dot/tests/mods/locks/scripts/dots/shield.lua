local round = require("tap-the-dot:round")

local shield = {}

function shield.hit()
  round.add_lives(1)
end

return shield
