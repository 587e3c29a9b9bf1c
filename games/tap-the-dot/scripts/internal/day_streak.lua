-- How many days in a row a daily run has been played to its end.

local day_streak = {}

---Days since a fixed day long ago. Its years start in March, which puts each leap day last.
---@param date string Such as "2027-01-02".
---@return integer
local function day_number(date)
  local month = tonumber(date:sub(6, 7)) --[[@as integer]]
  local year = tonumber(date:sub(1, 4)) - (month < 3 and 1 or 0)
  local leap_days = math.floor(year / 4) - math.floor(year / 100) + math.floor(year / 400)
  local days_before_month = math.floor((153 * ((month + 9) % 12) + 2) / 5)
  return 365 * year + leap_days + days_before_month + tonumber(date:sub(9, 10))
end

---@return { last_day: integer, days: integer }
local function saved()
  local streak = save.day_streak
  if type(streak) == "table" and type(streak.last_day) == "number" and type(streak.days) == "number" then
    return streak
  end
  return { last_day = 0, days = 0 }
end

---The streak on a date. It stands until a whole day has gone by without a run.
---@param date string
---@return integer days
function day_streak.on(date)
  local streak = saved()
  return day_number(date) <= streak.last_day + 1 and streak.days or 0
end

---@param date string That of a run which has just ended.
function day_streak.count(date)
  local day = day_number(date)
  if day > saved().last_day then
    save.day_streak = { last_day = day, days = day_streak.on(date) + 1 }
  end
end

return day_streak
