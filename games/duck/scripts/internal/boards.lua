-- Which score board is which. A mode has one for a duck alone, and may have one for pairs, or a new one each day.

local daily = require("base:daily")
local mode = require("mode")
local spawning = require("base:spawning")

---@class Board
---@field name string What `base:scores` calls it.
---@field mode string
---@field is_pair? boolean
---@field date? string

local boards = {}

---@param mode_id string
---@param is_pair? boolean
---@param date? string For a daily mode; today by default.
---@return Board? board Nil for a mode that has none.
function boards.of_mode(mode_id, is_pair, date)
  local id = mode.short(mode_id)
  -- A flight whose mode has gone with its mod still enters that board.
  local def = defs.modes[id] or { board = true, daily = date ~= nil }
  date = def.daily and (date or daily.today()) or nil
  if not def.board or (def.daily and not date) then
    return nil
  end
  local name = is_pair and id .. "_pairs" or id
  return { name = date and daily.board(name, date) or name, mode = id, is_pair = is_pair or nil, date = date }
end

---The board of the latest flight.
---@return Board?
function boards.of_flight()
  return boards.of_mode(state.mode or mode.DEFAULT, state.is_pair, state.date)
end

---The boards of Duck's own modes, the usual one first.
---@return Board[]
function boards.own()
  local found = {}
  for _, id in ipairs(spawning.in_order("modes")) do
    if mode.short(id) ~= id then
      found[#found + 1] = boards.of_mode(id)
      found[#found + 1] = defs.modes[id].pairs and boards.of_mode(id, true) or nil
    end
  end
  return found
end

return boards
