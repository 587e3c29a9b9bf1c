-- The level, over a bar that counts the hits towards the next. A lock has its pins for that.

local hud_parts = require("view.hud_parts")
local levels = require("internal.levels")
local palette = require("view.palette")

local widget = {}

---@param color string
---@return ui.Widget
local function hit_bar(color)
  local done, needed = levels.progress()
  return ui.canvas({
    width = 166,
    height = 10,
    draw = function(width, height)
      local step = (width + 6) / needed
      for index = 1, needed do
        local style = { color = color, radius = height / 2, alpha = index <= done and 1 or 0.2 }
        draw.rect((index - 1) * step, 0, math.max(1, step - 6), height, style)
      end
    end,
  })
end

---@return ui.Widget
function widget.screen()
  local reached = hud_parts.latest("level")
  local color = palette.fading(state.level, reached, scene.time()).ring
  return ui.column({
    align = "center",
    gap = 10,
    ui.label({
      id = "level",
      text = tr("level", { level = state.level }),
      size = math.round(36 + 8 * hud_parts.pop(reached)),
      weight = 800,
      height = 52,
    }),
    not state.lock and hit_bar(color),
  })
end

return widget
