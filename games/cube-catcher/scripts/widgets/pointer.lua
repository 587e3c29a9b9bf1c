-- Where the pointer is.

local hud_parts = require("hud_parts")

local widget = {}

---@return ui.Widget
function widget.screen()
  local x, y = input.pointer()
  local function axis(id, value)
    return ui.label({
      id = id,
      text = tr(id, { value = math.round(value) }),
      size = 17,
      weight = 700,
      width = 72,
    })
  end
  return hud_parts.card({ width = 176, height = 44 }, {
    axis("pointer_x", x),
    axis("pointer_y", y),
  })
end

return widget
