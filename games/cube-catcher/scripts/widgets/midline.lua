-- The words under the midline.

local hud_parts = require("hud_parts")
local mode = require("mode")

local widget = {}

---@return ui.Widget
function widget.screen()
  local top = mode.rules().midline + 8
  return hud_parts.sign({ id = "midline", text = tr("midline"), left = 20, top = top, size = 14, spacing = 1 })
end

return widget
