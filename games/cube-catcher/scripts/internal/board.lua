-- The score boards, which `base` keeps, and the player's best score on each.

local daily = require("base:daily")
local mode = require("mode")
local scores = require("base:scores")
local standing = require("base:standing")

---`USUAL` is a mode. `OLD` is the board that it had in version 1.0, which is shown but takes no more scores.
local board = { USUAL = "challenge", OLD = "challenge" }

---The name of a mode's board.
---@param mode_id string
---@param date? string For a daily mode; today by default.
---@return string? name Nil for a mode that has no board, or a daily one while the date is not known.
function board.name(mode_id, date)
  local id = mode.short(mode_id)
  local def = defs.modes[id]
  if not (def and def.board) then
    return nil
  end
  local name = def.board_version > 1 and ("%s_%d"):format(id, def.board_version) or id
  if not def.daily then
    return name
  end
  date = date or daily.today()
  return date and daily.board(name, date)
end

---The board of the latest game. A daily run that crosses midnight keeps the day on which it began.
---@return string?
function board.current()
  return board.name(state.mode, mode.date())
end

---Keeps the score so far in the save, in case the game is left before its name is asked for.
---@param score integer
function board.keep(score)
  local name = board.current()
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
  local name = board.current()
  if name then
    scores.offer(name, score)
  end
end

---The best score in a mode, whether or not it was given a name; 0 when there is none.
---@param mode_id string
---@param date? string For a daily mode; today by default.
---@return integer
function board.best(mode_id, date)
  local name = board.name(mode_id, date)
  local first = name and scores.list(name)[1]
  local own = save.bests and save.bests[mode.short(mode_id)]
  return math.max(first and first.score or 0, own and own.board == name and own.score or 0)
end

---Notes a finished game's score, so that skipping the name does not lose its stars.
---@param score integer
---@return boolean is_best
function board.note_best(score)
  local name = board.current()
  if not name or score <= board.best(state.mode, mode.date()) then
    return false
  end
  save.bests = save.bests or {}
  save.bests[state.mode] = { board = name, score = score }
  return true
end

return board
