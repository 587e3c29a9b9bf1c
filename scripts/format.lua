-- Numbers as the player reads them.

local format = {}

---A whole number with its thousands apart: `12,345`.
---@param value number
---@return string
function format.number(value)
  local digits, groups = ("%.0f"):format(math.floor(math.abs(value))), {}
  for last = #digits, 1, -3 do
    table.insert(groups, 1, digits:sub(math.max(1, last - 2), last))
  end
  return (value <= -1 and "-" or "") .. table.concat(groups, tr("thousands"))
end

---Seconds as on a clock: `2:05`, or `1:02:05` from an hour on.
---@param seconds number
---@return string
function format.duration(seconds)
  seconds = math.floor(math.max(0, seconds))
  local hours, minutes = math.floor(seconds / 3600), math.floor(seconds / 60) % 60
  if hours > 0 then
    return ("%s:%02d:%02d"):format(format.number(hours), minutes, seconds % 60)
  end
  return ("%d:%02d"):format(minutes, seconds % 60)
end

return format
