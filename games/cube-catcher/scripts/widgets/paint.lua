-- The list of colours for the cubes.

local controls = require("internal.controls")

local widget = {}

---@return ui.Option[]
local function paints()
  local options = {}
  for index, id in ipairs(controls.choices("paints")) do
    options[index] = { text = tr(defs.paints[id].name), value = id, color = defs.paints[id].color }
  end
  return options
end

---@return ui.Widget
function widget.screen()
  return ui.dropdown({
    id = "paint",
    width = 180,
    height = 44,
    options = paints(),
    value = controls.existing("paints", state.controls.paint),
    on_change = controls.set_paint,
  })
end

return widget
