-- The eggs that are left, in a tray. The next one grows as it is laid.

local hud = require("duck:hud")

local SPACING, HEIGHT, PADDING = 20, 32, 8
local WIDEST = 300

local eggs = {}

---@param width number
local function paint(width)
  local most = defs.supplies.main.eggs
  local tray = draw.mix("duck:hud_glass", "duck:hud_danger", hud.pop(state.empty_time))
  draw.rect(0, 0, width, HEIGHT, { color = tray, radius = HEIGHT / 2 })
  for index = 1, most do
    local x = PADDING + (width - 2 * PADDING) * (index - 0.5) / most
    local laid = math.clamp(state.eggs - index + 1, 0, 1)
    draw.circle(x, HEIGHT / 2, 3, { alpha = 0.3 })
    local style = { angle = -90, scale = laid, alpha = laid == 1 and 1 or 0.55 }
    draw.sprite("duck:egg", x, HEIGHT / 2, style)
  end
end

---@return ui.Widget
function eggs.screen()
  local width = math.min(SPACING * defs.supplies.main.eggs, WIDEST) + 2 * PADDING
  return ui.canvas({ id = "eggs", width = width, height = HEIGHT, margin = { 2, 0, 2, 4 }, draw = paint })
end

return eggs
