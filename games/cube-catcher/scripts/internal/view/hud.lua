-- The places on the game screen for the `hud_widgets` and `hud_controls`.

local mode = require("mode")
local screen_parts = require("base:screen_parts")

local MARGIN, GAP = 14, 10
---Pixels that each corner has to itself, beside the places `top` and `bottom`.
local CORNER_WIDTH = 190
local CENTER_TOP = 270

local places = screen_parts.places("hud_widgets", "hud_controls")
local widgets = places.widgets

local hud = { draw = places.draw }

---@param place string
---@param align ui.Align
---@return ui.Widget
local function corner(place, align)
  return ui.column({ min_width = CORNER_WIDTH, gap = GAP, align = align, widgets(place) })
end

---@param place string
---@param align ui.Align
---@return ui.Widget
local function middle(place, align)
  return ui.row({ grow = 1, gap = GAP, align = align, justify = "center", wrap = true, widgets(place) })
end

---Against the clock the game drops the cubes, and the controls do not apply.
---@return ui.Widget|false
local function dock()
  local controls = mode.rules().clock and {} or widgets("dock")
  return #controls > 0
    and ui.panel({
      id = "dock",
      max_width = system.size() - 2 * MARGIN - CORNER_WIDTH - GAP,
      padding = { 8, 18, 8, 8 },
      ui.row({ gap = 20, wrap = true, controls }),
    })
end

---@return ui.Widget
local function along_top()
  return ui.row({
    left = MARGIN,
    right = MARGIN,
    top = MARGIN,
    gap = GAP,
    align = "start",
    corner("top_left", "start"),
    middle("top", "start"),
    corner("top_right", "end"),
  })
end

---The dock reaches past the middle of the screen, so the places beside the left corner lie above it.
---@return ui.Widget
local function along_bottom()
  return ui.row({
    left = MARGIN,
    right = MARGIN,
    bottom = MARGIN,
    gap = GAP,
    align = "end",
    corner("bottom_left", "start"),
    ui.column({
      grow = 1,
      gap = GAP,
      align = "end",
      ui.row({
        width = "100%",
        gap = GAP,
        align = "end",
        middle("bottom", "end"),
        corner("bottom_right", "end"),
      }),
      dock(),
    }),
  })
end

---@return ui.Widget
function hud.screen()
  return ui.stack({
    width = "100%",
    height = "100%",
    widgets("free"),
    along_top(),
    ui.column({ left = 0, right = 0, top = CENTER_TOP, gap = GAP, align = "center", widgets("center") }),
    along_bottom(),
  })
end

return hud
