-- The button that goes to the next background.

local controls = require("internal.controls")

local widget = {}

---@return ui.Widget
function widget.screen()
  return ui.button({
    id = "change_background",
    text = tr("change_background"),
    height = 44,
    on_click = controls.next_background,
  })
end

return widget
