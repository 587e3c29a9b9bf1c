-- The coin counter: all the coins that the player has. `coins` follows it with how many are from this flight.

local format = require("base:format")
local hud = require("hud")
local stage = require("internal.play.stage")
local wallet = require("base:wallet")

local total = {}

---@param width number
---@param height number
local function paint(width, height)
  local scale = 1 + 0.2 * hud.pop(stage.latest("coin_time"))
  draw.sprite("coin", width / 2, height / 2, { width = 30, scale = scale })
end

---@return ui.Widget widget Only the coin in a replay, which does not know the player's wallet.
function total.screen()
  return ui.row({
    gap = 2,
    margin = { 0, -8, 0, 0 },
    ui.canvas({ width = 38, height = 36, draw = paint }),
    not run.replaying() and hud.label("wallet", format.number(wallet.coins()), 28, "hud_gold"),
  })
end

return total
