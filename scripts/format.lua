-- Numbers as the player reads them.

local check = require("internal.check")
local text = require("internal.text")

---From here on all the digits would not fit on a screen.
local MAX_IN_FULL = 1e21
---Past this a number of seconds is no longer exact.
local MAX_EXACT = 2 ^ 53

local format = {}

---A whole number with its thousands apart: `12,345`. One of over 21 digits reads as `1.23e+45`.
---@param value number
---@return string
function format.number(value)
  if not check.is_finite(check.type(value, "number", "value")) then
    return value ~= value and "?" or value > 0 and "∞" or "-∞"
  elseif math.abs(value) >= MAX_IN_FULL then
    return ("%.2e"):format(value)
  end
  local digits, groups = ("%.0f"):format(math.floor(math.abs(value))), {}
  for last = #digits, 1, -3 do
    table.insert(groups, 1, digits:sub(math.max(1, last - 2), last))
  end
  return (value <= -1 and "-" or "") .. table.concat(groups, text.tidy(tr("thousands"), 4))
end

---Seconds as on a clock: `2:05`, or `1:02:05` from an hour on.
---@param seconds number
---@return string
function format.duration(seconds)
  seconds = check.type(seconds, "number", "seconds") > 0 and math.floor(seconds) or 0
  if seconds >= MAX_EXACT then
    return format.number(seconds / 3600) .. ":00:00"
  end
  local hours, minutes = math.floor(seconds / 3600), math.floor(seconds / 60) % 60
  if hours > 0 then
    return ("%s:%02d:%02d"):format(format.number(hours), minutes, seconds % 60)
  end
  return ("%d:%02d"):format(minutes, seconds % 60)
end

return format
