-- The catches in a row and their multiplier, in a game that has one.

local hud_parts = require("hud_parts")
local mode = require("mode")

local widget = {}

---@return ui.Widget?
function widget.screen()
  local rules = mode.rules()
  if not rules.clock and rules.top_multiplier == 1 then
    return nil
  end
  local color = state.multiplier > 1 and "coral" or "slate"
  return hud_parts.card({ width = 190 }, {
    hud_parts.gauge(state.combo_left / rules.combo_time, "teal", function(center)
      local style = { color = color, size = 21, weight = 900, align = "center", valign = "middle" }
      draw.text(tr("times", { value = state.multiplier }), center, center, style)
    end),
    hud_parts.reading(tr("combo"), { id = "combo", text = state.combo }),
  })
end

return widget
