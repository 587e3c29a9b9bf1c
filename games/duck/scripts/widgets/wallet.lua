-- All the coins that the player has.

local hud = require("hud")
local wallet = require("base:wallet")

local total = {}

---@return ui.Widget? widget Nothing in a replay, which does not know the player's wallet.
function total.screen()
  if run.replaying() then
    return nil
  end
  return hud.label("wallet", tr("hud_wallet", { coins = wallet.coins() }), 17)
end

return total
