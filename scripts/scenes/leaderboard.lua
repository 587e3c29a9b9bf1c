-- A score board in a dialog. `scores.open` pushes it.

local exits = require("internal.exits")
local menu = require("menu")
local score_table = require("score_table")

---@type Scene
local leaderboard = { overlay = true }

function leaderboard.screen()
  local data = scene.data()
  local buttons = exits.buttons(data)
  return menu.dialog({
    title = data.title or tr("leaderboard"),
    sprite = "icon_trophy",
    width = math.max(560, 190 * #buttons),
    on_cancel = exits.close,
    buttons = buttons,
    score_table.widget(data.board, { highlight = data.highlight, filled = data.filled }),
  })
end

return leaderboard
