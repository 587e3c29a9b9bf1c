-- The hits in a row, once there are enough to mention.

local dots = require("internal.dots")
local hud_parts = require("view.hud_parts")

local widget = {}

---@return ui.Widget?
function widget.screen()
  -- A lock is one streak from end to end, and a hint needs the room.
  if state.streak < defs.feel.main.streak_shown or state.lock or dots.needs_hint() then
    return nil
  end
  return hud_parts.pill({ id = "footer", text = tr("streak", { count = state.streak }), color = "perfect" })
end

return widget
