-- Opens the pause menu over a flight.

local tally = require("internal.play.tally")

local pausing = {}

---It does nothing once the last heart has gone.
function pausing.pause()
  if state.hearts > 0 then
    tally.report()
    scene.push("pause")
  end
end

return pausing
