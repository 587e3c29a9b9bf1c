-- The button that pauses and opens the main menu.

local hud_parts = require("view.hud_parts")

local widget = {}

local function open_menu()
  scene.push("menu")
end

---@return ui.Widget
function widget.screen()
  return hud_parts.button({
    id = "main_menu",
    text = tr("main_menu"),
    sprite = "base:icon_home",
    on_click = open_menu,
  })
end

return widget
