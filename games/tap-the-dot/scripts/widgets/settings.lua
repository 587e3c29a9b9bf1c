-- The button that pauses and opens the settings.

local hud_parts = require("view.hud_parts")
local settings = require("base:settings")

local widget = {}

---@return ui.Widget
function widget.screen()
  return hud_parts.button({
    id = "settings",
    text = tr("settings"),
    sprite = "base:icon_settings",
    on_click = settings.open,
  })
end

return widget
