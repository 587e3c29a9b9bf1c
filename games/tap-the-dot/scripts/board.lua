-- The score boards, which `base` keeps and shows. Each is named after its mode.

local mode = require("mode")
local scores = require("base:scores")
local standing = require("base:standing")

local board = {}

---@param mode_id? string By default that of the latest game, and between games the usual one.
---@return string? name Nil for a mode that has no board.
local function name_of(mode_id)
  local id = mode.short(mode_id or state.mode or mode.DEFAULT)
  local def = defs.modes[id]
  return def and def.board and id or nil
end

---Opens the leaderboard. The present scene's `resume` gets `"main_menu"` if the player leaves it by that button.
---@param highlight? integer The rank of a row to pick out.
---@param mode_id? string Whose board it is; by default the present mode's. One with none shows the usual board.
function board.open(highlight, mode_id)
  local name = name_of(mode_id) or mode.DEFAULT
  local title = (defs.modes[name] or {}).name
  scores.open(name, {
    title = title and tr(title),
    highlight = highlight,
    buttons = { { id = "main_menu", text = tr("main_menu"), sprite = "base:icon_home" } },
  })
end

---Keeps the score so far in the save, in case the game is left before its name is asked for.
---@param score integer
function board.keep(score)
  local name = name_of()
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
  local name = name_of()
  if name then
    scores.offer(name, score)
  end
end

---The best score, if there is one to show.
---@return number?
function board.best()
  local name = name_of()
  local first = name and scores.status(name) and scores.list(name)[1]
  return first and first.score or nil
end

return board
