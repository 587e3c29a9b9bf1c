-- What this flight has added to the wallet.

local hud = require("hud")

local coins = {}

---@return ui.Widget
function coins.screen()
  return hud.label("coins", tr("hud_points", { points = state.coins }), 18)
end

return coins
