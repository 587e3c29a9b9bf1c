-- The seconds to the next bomb.

local bombs = require("internal.bombs")
local hud_parts = require("hud_parts")

local widget = {}

---@return ui.Widget
function widget.screen()
  local on = bombs.are_on()
  return hud_parts.card({ width = 176 }, {
    hud_parts.gauge(state.countdown / state.countdown_from, on and "coral" or "slate", function(center)
      draw.sprite("bomb", center, center + 3, { scale = 0.26, alpha = on and 1 or 0.4 })
    end),
    hud_parts.reading(tr(on and "next_bomb" or "bombs_off"), {
      id = "countdown",
      text = ("%.1f"):format(state.countdown),
      tone = on and "normal" or "muted",
    }),
  })
end

return widget
