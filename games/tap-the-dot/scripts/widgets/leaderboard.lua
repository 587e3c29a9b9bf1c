-- The button that pauses and opens the leaderboard.

local board = require("board")
local hud_parts = require("view.hud_parts")

local widget = {}

---@return ui.Widget
function widget.screen()
  return hud_parts.button({
    id = "leaderboard",
    text = tr("leaderboard"),
    sprite = "base:icon_trophy",
    on_click = board.open,
  })
end

return widget
