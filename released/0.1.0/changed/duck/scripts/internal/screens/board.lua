-- The layout that both high score screens share: the top ten beside the duck, and the ways on.

local flow = require("internal.screens.flow")
local parts = require("internal.screens.parts")
local score_table = require("base:score_table")
local slots = require("slots")

local board = {}

---Where the duck flies beside the table, which is wider when it has the online board too.
---@return Perch
function board.perch()
  return score_table.is_double(flow.BOARD) and { x = 200, y = 430, scale = 2 }
    or { x = 270, y = 400, scale = 2.4 }
end

---A screen's `enter`.
function board.enter()
  sound.set_music("home")
  if score_table.is_double(flow.BOARD) then
    server.refresh()
  end
end

---@param heading ui.Widget[] What stands over the duck.
---@param highlight integer? The rank of a new entry.
---@return ui.Widget
function board.screen(heading, highlight)
  return ui.row({
    width = "100%",
    height = "100%",
    padding = { 28, 48, 28, 28 },
    gap = 24,
    align = "stretch",
    on_cancel = flow.home,
    ui.column({
      width = score_table.is_double(flow.BOARD) and 320 or 480,
      gap = 4,
      padding = { 40, 0 },
      heading,
    }),
    ui.panel({
      grow = 1,
      width = 0,
      ui.column({
        grow = 1,
        height = 0,
        score_table.widget(flow.BOARD, { highlight = highlight, filled = true, vacant = true }),
      }),
      parts.main_button("play_again", flow.play),
      ui.row({ gap = 12, parts.exits(), slots.widgets("high_scores") }),
    }),
  })
end

return board
