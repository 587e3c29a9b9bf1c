-- The button that pauses.

local pausing = require("internal.play.pausing")

local pause = {}

---@param width number
---@param height number
local function paint(width, height)
  for _, x in ipairs({ 0, width - 6 }) do
    draw.rect(x, 0, 6, height, { color = "hud_paper", radius = 2 })
  end
end

---@return ui.Widget
function pause.screen()
  return ui.button({
    id = "pause",
    on_click = pausing.pause,
    style = "quiet",
    width = 46,
    height = 46,
    padding = 0,
    radius = 23,
    background = "hud_glass",
    ui.canvas({ width = 17, height = 18, draw = paint }),
  })
end

return pause
