-- The coins of this flight.

local hud = require("hud")
local stage = require("internal.play.stage")

local coins = {}

---@param width number
---@param height number
local function paint(width, height)
  local scale = 1 + 0.2 * hud.pop(stage.duck().coin_time)
  draw.sprite("coin", width / 2, height / 2, { width = 30, scale = scale })
end

---@return ui.Widget
function coins.screen()
  return ui.row({
    gap = 4,
    ui.canvas({ width = 42, height = 36, draw = paint }),
    hud.label("coins", state.coins, 28, "hud_gold"),
  })
end

return coins
