-- Ends after as many seconds as the save says, which must therefore be among the run's options.

local flight = require("duck:flight")

local drill = {}

function drill.options()
  return { seconds = save.seconds or 1 }
end

function drill.tick()
  if scene.time() >= run.options().seconds then
    flight.hurt(100)
  end
end

return drill
