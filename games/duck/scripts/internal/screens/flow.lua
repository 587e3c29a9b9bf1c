-- The ways from one screen to another.

local mode = require("mode")
local new_entries = require("internal.new_entries")
local record = require("internal.record")

local flow = {}

---The score board of the usual mode.
flow.BOARD = mode.DEFAULT

function flow.home()
  scene.reset("home")
end

---Shows a board, on the screen for a new entry if it has one that the player has not seen.
---@param board Board?
function flow.open_board(board)
  scene.reset(new_entries.rank(board) and "new_high_score" or "high_scores", { board = board })
end

---The same from the screen for browsing, which stays if it can.
---@param board Board
function flow.change_board(board)
  if new_entries.rank(board) then
    flow.open_board(board)
  else
    scene.data().board = board
  end
end

flow.player_name = record.player_name

---A screen's `input`: the quit key works everywhere.
---@param event InputEvent
function flow.input(event)
  if event.type == "press" and event.action == "quit" then
    record.quit()
  end
end

return flow
