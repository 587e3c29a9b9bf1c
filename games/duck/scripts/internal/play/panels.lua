-- Lays the places of the HUD out round the edges of the screen. Duck's own pieces keep to a strip along the top, above
-- where enemies come in, and to the ground.

local clearance = require("internal.play.clearance")
local screen_parts = require("base:screen_parts")

-- All in pixels. A script cannot measure widgets, so these are what a place is taken to cover.
local MARGIN = 16
local TOP_HEIGHT, ROW_HEIGHT = 54, 42 -- With one row, and for each further one.
local SIDE_WIDTH, MIDDLE_WIDTH = 400, 460
local GROUND_HEIGHT, BUTTON_WIDTH = 58, 80

local places = screen_parts.places("hud_widgets", "hud_controls")

local panels = { draw = places.draw }

---@param place string
---@param x number
---@param width number
---@param props ui.ColumnProps
---@return ui.Widget
local function along_top(place, x, width, props)
  local widgets = places.widgets(place)
  local height = TOP_HEIGHT + ROW_HEIGHT * math.max(0, #widgets - 1)
  props.id, props[1] = "hud_" .. place, widgets
  props.alpha = clearance.alpha({ x = x, y = 0, width = width, height = height })
  return ui.column(props)
end

---@param place string
---@param x number
---@param width number
---@param props ui.RowProps
---@return ui.Widget
local function along_ground(place, x, width, props)
  local _, height = system.size()
  props.id, props[1] = "hud_" .. place, places.widgets(place)
  props.bottom, props.gap, props.align = 3, 14, "end"
  props.alpha = clearance.alpha({ x = x, y = height - GROUND_HEIGHT, width = width, height = GROUND_HEIGHT })
  return ui.row(props)
end

---@return ui.Widget
function panels.screen()
  local width = system.size()
  local middle, right = (width - MIDDLE_WIDTH) / 2, width - SIDE_WIDTH
  return ui.column({
    width = "100%",
    height = "100%",
    ui.stack({ left = 0, right = 0, top = 0, bottom = 0, places.widgets("free") }),
    along_top("top_left", 0, SIDE_WIDTH, { left = MARGIN, top = 8, gap = 2, align = "start" }),
    along_top("top", middle, MIDDLE_WIDTH, { left = 0, right = 0, top = 4, gap = 6, align = "center" }),
    along_top("top_right", right, SIDE_WIDTH, { right = 72, top = 6, gap = 0, align = "end" }),
    along_top(
      "corner",
      width - BUTTON_WIDTH,
      BUTTON_WIDTH,
      { right = MARGIN, top = 8, gap = 8, align = "end" }
    ),
    along_ground("bottom_left", 0, SIDE_WIDTH, { left = MARGIN }),
    along_ground("bottom", middle, MIDDLE_WIDTH, { left = 0, right = 0, justify = "center" }),
    along_ground("bottom_right", right, SIDE_WIDTH, { right = MARGIN }),
  })
end

return panels
