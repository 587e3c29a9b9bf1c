-- The seconds left, in a game against the clock.

local hud_parts = require("hud_parts")
local mode = require("mode")

local widget = {}

---@return ui.Widget?
function widget.screen()
  local clock = mode.rules().clock
  if not clock then
    return nil
  end
  local color = state.time_left <= clock.warning and "coral" or "ink"
  return hud_parts.card({ width = 190 }, {
    hud_parts.gauge(math.min(1, state.time_left / clock.seconds), color, function(center)
      draw.sprite("icon_clock", center, center, { color = color })
    end),
    hud_parts.reading(tr("time"), { id = "time_left", text = math.ceil(state.time_left), color = color }),
  })
end

return widget
