-- This game's score board, which `base` keeps and shows.

local scores = require("base:scores")
local standing = require("base:standing")

local NAME = "main"

local board = {}

---Opens the leaderboard. The present scene's `resume` gets `"main_menu"` if the player leaves it by that button.
---@param highlight? integer The rank of a row to pick out.
function board.open(highlight)
  scores.open(NAME, {
    highlight = highlight,
    buttons = { { id = "main_menu", text = tr("main_menu"), sprite = "base:icon_home" } },
  })
end

---Keeps the score so far in the save, in case the game is left before its name is asked for.
---@param score integer
function board.keep(score)
  standing.keep(NAME, score)
end

---Enters the score of a game that was left, if there is one, under the player's last name.
function board.enter_kept()
  standing.enter()
end

---Asks for a name, if the score qualifies. The present scene's `resume` then gets the entry's `rank`.
---@param score integer
function board.offer(score)
  scores.offer(NAME, score)
end

---The best score, if there is one to show.
---@return number?
function board.best()
  local first = scores.status(NAME) and scores.list(NAME)[1]
  return first and first.score or nil
end

return board
