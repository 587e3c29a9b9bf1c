-- The day of a daily run.

local mode = require("mode")

local widget = {}

---@return ui.Widget?
function widget.screen()
  if not mode.date() then
    return nil
  end
  return ui.label({ id = "date", text = mode.daily_title(), color = "perfect", size = 18, weight = 700 })
end

return widget
