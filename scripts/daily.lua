-- A run a day that is the same for everyone: the date, its seed and its score board.

local calendar = require("internal.calendar")
local check = require("internal.check")

local daily = {}

---The date in UTC, such as `"2027-01-02"`. It is nil until the first tick and in a replay, so a run's rules must take
---the date from its options.
---@return string?
function daily.today()
  return calendar.today()
end

---The seed of a day's runs. A leaderboard server works out the same.
---@param date string
---@return integer
function daily.seed(date)
  local digits = check.date(date, "date"):gsub("-", "")
  return tonumber(digits) --[[@as integer]]
end

---The name of one day's board, for `base:scores`, `base:score_table` and `base:standing`.
---@param name string
---@param date string
---@return string
function daily.board(name, date)
  return calendar.board(check.key(name, "name"), check.date(date, "date"))
end

return daily
