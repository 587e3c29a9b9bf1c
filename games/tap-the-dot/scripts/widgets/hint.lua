-- How to play, until the first tap.

local hud_parts = require("view.hud_parts")

local widget = {}

---@return ui.Widget?
function widget.screen()
  if state.phase ~= "ready" then
    return nil
  end
  return hud_parts.pill({ id = "footer", text = tr("how_to_play"), color = "white" })
end

return widget
