-- The hits in a row, once there are enough to mention.

local hud_parts = require("view.hud_parts")

local widget = {}

---@return ui.Widget?
function widget.screen()
  if state.streak < defs.feel.main.streak_shown then
    return nil
  end
  return hud_parts.pill({ id = "footer", text = tr("streak", { count = state.streak }), color = "perfect" })
end

return widget
