-- The bar's speed, or the news that it has just risen.

local hud_parts = require("view.hud_parts")
local levels = require("internal.levels")

local widget = {}

---@return ui.Widget
function widget.screen()
  local faster = levels.speed(state.level) > levels.speed(math.max(1, state.level - 1))
    and hud_parts.age(hud_parts.latest("level")) < defs.feel.main.readout_time
  return ui.label({
    text = faster and tr("faster") or tr("speed", { speed = math.round(math.abs(state.speed)) }),
    color = faster and "perfect" or "mist",
    size = 18,
    weight = 600,
  })
end

return widget
