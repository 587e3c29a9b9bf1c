-- How long the flight has lasted.

local hud = require("hud")

local clock = {}

---@return ui.Widget
function clock.screen()
  local seconds = math.floor(state.time)
  return hud.label("timer", ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60), 18, "hud_gold")
end

return clock
