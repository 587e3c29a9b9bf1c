-- Lays the places of the HUD out round the edges of the screen.

local hud = require("hud")

local MARGIN = 16

local panels = {}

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
    ui.column({ left = MARGIN, top = MARGIN - 4, gap = 2, align = "start", hud.widgets("top_left") }),
    ui.column({ left = 0, right = 0, top = 10, gap = 6, align = "center", hud.widgets("top") }),
    ui.column({ right = 76, top = 6, gap = 0, align = "end", hud.widgets("top_right") }),
    ui.column({ right = MARGIN, top = MARGIN, gap = 8, align = "end", hud.widgets("corner") }),
    along_ground({ left = MARGIN, hud.widgets("bottom_left") }),
    along_ground({ left = 0, right = 0, justify = "center", hud.widgets("bottom") }),
    along_ground({ right = MARGIN, hud.widgets("bottom_right") }),
  })
end

return panels
