-- How far the duck has flown.

local hud = require("hud")

local distance = {}

---@return ui.Widget
function distance.screen()
  return hud.label("distance", tr("hud_distance", { metres = state.distance }), 18)
end

return distance
