-- A health bar, with the plates of armour beside it.

local flight = require("duck:flight")
local hud = require("duck:hud")

local WIDTH, HEIGHT, ICON = 170, 20, 34
---The share of health at which the bar turns red.
local LOW = 0.35

local health = {}

---Marks off each heart, and flashes after a hit.
---@param width number
---@param height number
local function paint_bar(width, height)
  local most = flight.most_hearts()
  for heart = 1, most <= 10 and most - 1 or 0 do
    draw.rect(width * heart / most - 1, 0, 2, height, { color = "duck:hud_ink" })
  end
  draw.rect(0, 0, width, height, { radius = height / 2, alpha = hud.pop(flight.duck().hurt_time) })
  draw.sprite("duck:heart", -8, height / 2, { width = ICON + 4 })
end

local function paint_plates()
  for index = 1, defs.supplies.main.most_plates do
    local is_worn = index <= state.plates
    local style =
      { width = ICON, color = not is_worn and "duck:hud_glass" or nil, alpha = is_worn and 1 or 0.5 }
    draw.sprite("plate", (index - 0.5) * ICON, ICON / 2, style)
  end
end

---@return ui.Widget
function health.screen()
  local share = packs.duck.state.hearts / flight.most_hearts()
  return ui.row({
    gap = 6,
    padding = { 4, 0, 0, 26 },
    hud.bar({
      id = "health",
      value = share,
      color = share <= LOW and "duck:hud_danger" or "overhaul:healthy",
      width = WIDTH,
      height = HEIGHT,
      paint = paint_bar,
    }),
    ui.canvas({
      id = "armour",
      width = ICON * defs.supplies.main.most_plates,
      height = ICON,
      draw = paint_plates,
    }),
  })
end

return health
