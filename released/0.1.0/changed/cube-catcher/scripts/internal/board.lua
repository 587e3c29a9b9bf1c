-- The challenge's score board, which `base` keeps and shows.

local scores = require("base:scores")

local NAME = "challenge"

local board = {}

---@param highlight? integer The rank of a row to pick out.
function board.open(highlight)
  scores.open(NAME, { highlight = highlight })
end

---Asks for a name, if the score qualifies. The present scene's `resume` then gets the entry's `rank`.
---@param score integer
function board.offer(score)
  scores.offer(NAME, score)
end

---A line about the best score, if there is one to show.
---@return string?
function board.best()
  local first = scores.status(NAME) and scores.list(NAME)[1]
  return first and tr("best_is", { score = first.score }) or nil
end

return board
