-- The score boards, which `base` keeps and shows. Each is named after its mode.

local mode = require("mode")
local scores = require("base:scores")
local standing = require("base:standing")

local board = { USUAL = "challenge" }

---@param mode_id string
---@return string? name Nil for a mode that has no board.
local function name_of(mode_id)
  local id = mode.short(mode_id)
  local def = defs.modes[id]
  return def and def.board and id or nil
end

---@param mode_id string One with no board shows the usual board.
---@param highlight? integer The rank of a row to pick out.
function board.open(mode_id, highlight)
  local name = name_of(mode_id) or board.USUAL
  local title = (defs.modes[name] or {}).name
  scores.open(name, { title = title and tr(title), highlight = highlight })
end

---Keeps the score so far in the save, in case the game is left before its name is asked for.
---@param score integer
function board.keep(score)
  local name = name_of(state.mode)
  if name then
    standing.keep(name, score)
  end
end

---Enters the score of a game that was left, if there is one, under the player's last name.
function board.enter_kept()
  standing.enter()
end

---Asks for a name, if the score qualifies. The present scene's `resume` then gets the entry's `rank`.
---@param score integer
function board.offer(score)
  local name = name_of(state.mode)
  if name then
    scores.offer(name, score)
  end
end

---A line about the best score, if there is one to show.
---@param mode_id string
---@return string?
function board.best(mode_id)
  local name = name_of(mode_id)
  local first = name and scores.status(name) and scores.list(name)[1]
  return first and tr("best_is", { score = first.score }) or nil
end

return board
