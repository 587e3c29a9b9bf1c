-- What day it is, and how the board of one day is named.

local calendar = {}

---@return string?
function calendar.today()
  return state.today
end

---@param news { date: string }
function calendar.hear(news)
  if system.calling_mod() then
    error("only the runtime has news of the date", 2)
  end
  if news.date ~= state.today then
    state.day_before = state.today
    state.today = news.date
  end
end

---Whether it is today, or the day on which a run that has crossed midnight began.
---@param date string
---@return boolean
function calendar.is_current(date)
  return date == state.today or date == state.day_before
end

---@param name string
---@param date string
---@return string
function calendar.board(name, date)
  return name .. "@" .. date
end

---Undoes `calendar.board`. Any other board comes back as it is, with no date.
---@param board string
---@return string name
---@return string? date
function calendar.split(board)
  local name, date = tostring(board):match("^(.*)@(%d%d%d%d%-%d%d%-%d%d)$")
  return name or board, date
end

return calendar
