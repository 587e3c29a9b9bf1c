-- The day of a daily run.

local mode = require("mode")

local widget = {}

---@return ui.Widget?
function widget.screen()
  local date = mode.date()
  if not date then
    return nil
  end
  local title = mode.daily_title(state.mode, date)
  return ui.label({ id = "date", text = title, color = "perfect", size = 18, weight = 700 })
end

return widget
