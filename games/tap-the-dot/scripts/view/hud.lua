-- The places on the game screen for the `hud_widgets` and `hud_controls`. Those round the edge push each other aside,
-- so they never overlap.

local dial = require("view.dial")
local levels = require("internal.levels")
local screen_parts = require("base:screen_parts")

local MARGIN, GAP = 24, 10
---Pixels from the side of the screen to just short of the ring.
local SIDE_WIDTH = 324

local places = screen_parts.places("hud_widgets", "hud_controls")
local widgets = places.widgets

local hud = { draw = places.draw }

---@param side "left"|"right"
---@param align ui.Align
---@return ui.Widget
local function side_column(side, align)
  local middle_top = defs.feel.main.center[2] - 60
  return ui.column({
    width = SIDE_WIDTH,
    gap = GAP,
    ui.column({ min_height = middle_top - MARGIN - GAP, gap = GAP, align = align, widgets("top_" .. side) }),
    ui.column({ gap = GAP, align = "center", widgets(side) }),
  })
end

---@return ui.Widget
local function round_the_edge()
  return ui.column({
    width = "100%",
    height = "100%",
    padding = { MARGIN, MARGIN, 12, MARGIN },
    justify = "space_between",
    ui.row({
      align = "start",
      side_column("left", "start"),
      ui.row({ grow = 1, gap = GAP, justify = "center", wrap = true, widgets("top") }),
      side_column("right", "end"),
    }),
    ui.row({
      gap = GAP,
      align = "end",
      ui.column({ grow = 1, gap = GAP, align = "start", widgets("bottom_left") }),
      ui.row({ gap = GAP, justify = "center", wrap = true, widgets("bottom") }),
      ui.column({ grow = 1, gap = GAP, align = "end", widgets("bottom_right") }),
    }),
  })
end

---@return ui.Widget
function hud.screen()
  local x, y = dial.center()
  return ui.stack({
    width = "100%",
    height = "100%",
    round_the_edge(),
    ui.column({
      left = x - 140,
      top = y - 92,
      width = 280,
      align = "center",
        -- An open lock has its own picture there.
      not levels.is_lock_open() and widgets("center"),
    }),
    widgets("free"),
  })
end

return hud
