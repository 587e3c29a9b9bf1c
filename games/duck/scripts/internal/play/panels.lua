-- Lays the places of the HUD out round the edges of the screen.

local screen_parts = require("base:screen_parts")

local MARGIN = 16

local places = screen_parts.places("hud_widgets", "hud_controls")

local panels = { draw = places.draw }

---@param props ui.RowProps
---@return ui.Widget
local function along_ground(props)
  props.bottom, props.gap, props.align = 6, 14, "end"
  return ui.row(props)
end

---@return ui.Widget
function panels.screen()
  return ui.column({
    width = "100%",
    height = "100%",
    ui.stack({ left = 0, right = 0, top = 0, bottom = 0, places.widgets("free") }),
    ui.column({ left = MARGIN, top = MARGIN - 4, gap = 2, align = "start", places.widgets("top_left") }),
    ui.column({ left = 0, right = 0, top = 10, gap = 6, align = "center", places.widgets("top") }),
    ui.column({ right = 76, top = 6, gap = 0, align = "end", places.widgets("top_right") }),
    ui.column({ right = MARGIN, top = MARGIN, gap = 8, align = "end", places.widgets("corner") }),
    along_ground({ left = MARGIN, places.widgets("bottom_left") }),
    along_ground({ left = 0, right = 0, justify = "center", places.widgets("bottom") }),
    along_ground({ right = MARGIN, places.widgets("bottom_right") }),
  })
end

return panels
