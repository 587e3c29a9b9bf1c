-- The score boards, which `base` keeps and shows. Each is named after its mode, and a daily mode has one for each day.

local daily = require("base:daily")
local mode = require("mode")
local scores = require("base:scores")
local standing = require("base:standing")

local board = {}

---@param id string As in `state.mode`.
---@param date string? The day, for a daily mode.
---@return string? name Nil for a mode that has no board.
local function name_of(id, date)
  local def = defs.modes[id]
  if not (def and def.board) then
    return nil
  elseif def.daily then
    return date and daily.board(id, date)
  end
  return id
end

---The board of the latest game, and between games the usual one. A daily run keeps its own day past midnight.
---@return string? name
local function present_name()
  return name_of(state.mode or mode.DEFAULT, mode.date())
end

---The button that goes from the usual board to today's, or from any other back to the usual one.
---@param id string The mode whose board is shown.
---@return ExitButton?
local function other_board_button(id)
  if id ~= mode.DEFAULT then
    return { id = "main_board", text = tr("main_board") }
  elseif name_of("daily", daily.today()) then
    return { id = "todays_board", text = tr("todays_board") }
  end
  return nil
end

---@param id string
---@param date string?
---@param highlight integer?
local function show(id, date, highlight)
  if not name_of(id, date) then
    id = mode.DEFAULT
  end
  local def = defs.modes[id]
  local title = def.name and tr(def.name)
  if def.daily and date then
    title = mode.daily_title(id, date)
  end
  scores.open(name_of(id, date) or id, {
    title = title,
    highlight = highlight,
    -- Three buttons fit the dialog only without icons.
    buttons = {
      { id = "main_menu", text = tr("main_menu") },
      other_board_button(id),
    },
  })
end

---Opens the leaderboard. The present scene's `resume` gets `"main_menu"` if the player leaves it by that button, and
---must pass whatever else it gets to `board.resume`.
---@param highlight? integer The rank of a row to pick out.
---@param mode_id? string Whose board it is; by default the present mode's. One with none shows the usual board.
function board.open(highlight, mode_id)
  local id = mode.short(mode_id or state.mode or mode.DEFAULT)
  show(id, id == state.mode and mode.date() or daily.today(), highlight)
end

---Opens the other board, if the leaderboard was closed by the button for that.
---@param choice any
function board.resume(choice)
  if choice == "todays_board" then
    show("daily", daily.today())
  elseif choice == "main_board" then
    show(mode.DEFAULT)
  end
end

---Keeps the score so far in the save, in case the game is left before its name is asked for.
---@param score integer
function board.keep(score)
  local name = present_name()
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
  local name = present_name()
  if name then
    scores.offer(name, score)
  end
end

---The best score, if there is one to show.
---@return number?
function board.best()
  local name = present_name()
  local first = name and scores.status(name) and scores.list(name)[1]
  return first and first.score or nil
end

return board
