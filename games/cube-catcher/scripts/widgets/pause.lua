-- The button that pauses.

local widget = {}

local function pause()
  scene.push("pause")
end

---@return ui.Widget
function widget.screen()
  return ui.button({
    id = "pause",
    sprite = "icon_pause",
    background = "paper",
    width = 56,
    height = 56,
    padding = 0,
    on_click = pause,
  })
end

return widget
