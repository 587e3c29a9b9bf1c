-- The checkbox that stops and starts the countdown.

local controls = require("internal.controls")

local widget = {}

---@return ui.Widget
function widget.screen()
  return ui.toggle({
    id = "bombs",
    text = tr("bombs"),
    style = "checkbox",
    height = 44,
    value = state.controls.bombs,
    on_change = controls.set_bombs,
  })
end

return widget
