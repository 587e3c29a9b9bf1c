-- A score board in a dialog. `scores.open` pushes it.

local exits = require("internal.exits")
local menu = require("menu")
local opening = require("internal.opening")
local score_table = require("score_table")
local scores = require("scores")
local screen_data = require("internal.screen_data")

---@type Scene
local leaderboard = { overlay = true }

function leaderboard.enter(data)
  if scores.online(data.board) then
    server.refresh()
  end
end

function leaderboard.screen()
  local data = scene.data()
  local buttons = exits.buttons(data)
  -- The focus would else go to the first entry's Watch button.
  if buttons[1] then
    buttons[1].focus = true
  end
  return menu.dialog({
    title = data.title or tr("leaderboard"),
    sprite = "icon_trophy",
    width = math.max(score_table.is_double(data.board) and 980 or 560, 190 * #buttons),
    on_cancel = exits.close,
    buttons = buttons,
    score_table.widget(data.board, { highlight = data.highlight, filled = data.filled }),
  })
end

return opening.guard("base:leaderboard", leaderboard, function(data)
  return screen_data.leaderboard(data.board, data)
end)
