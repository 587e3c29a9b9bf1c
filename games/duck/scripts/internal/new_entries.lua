-- The high scores that the player has not been shown yet: the rank of the latest on each board. They are in the save,
-- so one that was made by quitting is still shown.

local saved = require("internal.saved")

local new_entries = {}

---@param entry { board: string, rank: integer }
function new_entries.add(entry)
  saved.write("new_entries", entry.board, entry.rank)
end

---@param board Board?
---@return integer?
function new_entries.rank(board)
  return board and saved.get("new_entries", board.name, "number")
end

---@param board Board
function new_entries.forget(board)
  saved.write("new_entries", board.name, nil)
end

return new_entries
