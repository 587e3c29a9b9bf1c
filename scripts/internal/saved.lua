-- The tables in base's save. A save may hold anything, so what is of the wrong type reads as missing. Reading changes
-- nothing, and writing replaces only what was of the wrong type.

local check = require("internal.check")

---Sums stop here, short of infinity.
local MAX_NUMBER = 1e308

local saved = {}

---The table under a key, or an empty one that belongs to nothing.
---@param parent table
---@param key any
---@return table
function saved.read(parent, key)
  local value = parent[key]
  return type(value) == "table" and value or {}
end

---The table under a key, which is made if there is none.
---@param parent table
---@param key any
---@return table
function saved.write(parent, key)
  parent[key] = saved.read(parent, key)
  return parent[key]
end

---A finite number, which is 0 for what is no number.
---@param value any
---@return number
function saved.number(value)
  if check.is_finite(value) then
    return value
  end
  return type(value) == "number" and value == value and math.sign(value) * MAX_NUMBER or 0
end

return saved
