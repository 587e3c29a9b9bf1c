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

---The widgets of a place, and the area that they are taken to cover.
---@class HudPlace
---@field props ui.ColumnProps|ui.RowProps
---@field area Area

---@param place string
---@param x number
---@param width number
---@param props ui.ColumnProps
---@return HudPlace
local function along_top(place, x, width, props)
  local widgets = places.widgets(place)
  local height = TOP_HEIGHT + ROW_HEIGHT * math.max(0, #widgets - 1)
  props.id, props[1] = "hud_" .. place, widgets
  return { props = props, area = { x = x, y = 0, width = width, height = height } }
end

---@param place string
---@param x number
---@param width number
---@param props ui.RowProps
---@return HudPlace
local function along_ground(place, x, width, props)
  local _, height = system.size()
  props.id, props[1] = "hud_" .. place, places.widgets(place)
  props.bottom, props.gap, props.align = 3, 14, "end"
  return { props = props, area = { x = x, y = height - GROUND_HEIGHT, width = width, height = GROUND_HEIGHT } }
end

---@return ui.Widget
function panels.screen()
  local width, height = system.size()
  local middle = (width - MIDDLE_WIDTH) / 2
  local right = width - SIDE_WIDTH
  local corner = width - BUTTON_WIDTH
  local top = {
    along_top("top_left", 0, SIDE_WIDTH, { left = MARGIN, top = 8, gap = 2, align = "start" }),
    along_top("top", middle, MIDDLE_WIDTH, { left = 0, right = 0, top = 4, gap = 6, align = "center" }),
    along_top("top_right", right, SIDE_WIDTH, { right = 72, top = 6, gap = 0, align = "end" }),
    along_top("corner", corner, BUTTON_WIDTH, { right = MARGIN, top = 8, gap = 8, align = "end" }),
  }
  local ground = {
    along_ground("bottom_left", 0, SIDE_WIDTH, { left = MARGIN }),
    along_ground("bottom", middle, MIDDLE_WIDTH, { left = 0, right = 0, justify = "center" }),
    along_ground("bottom_right", right, SIDE_WIDTH, { right = MARGIN }),
  }
  local tallest = 0
  for _, place in ipairs(top) do
    tallest = math.max(tallest, place.area.height)
  end
  local discs = clearance.outside(tallest, height - GROUND_HEIGHT)

  local widgets = { ui.stack({ left = 0, right = 0, top = 0, bottom = 0, places.widgets("free") }) }
  for _, place in ipairs(top) do
    place.props.alpha = clearance.alpha(place.area, discs)
    table.insert(widgets, ui.column(place.props --[[@as ui.ColumnProps]]))
  end
  for _, place in ipairs(ground) do
    place.props.alpha = clearance.alpha(place.area, discs)
    table.insert(widgets, ui.row(place.props --[[@as ui.RowProps]]))
  end
  return ui.column({ width = "100%", height = "100%", widgets })
end

return panels
