-- The score of this flight.

local hud = require("hud")

local score = {}

---@return ui.Widget
function score.screen()
  return hud.label("score", state.score, 36)
end

return score
