-- What Lua 5.1 lacks for lists.

local lists = {}

---A copy of a list from one place to another, as far as it goes.
---@generic T
---@param list T[]
---@param first integer
---@param last integer
---@return T[]
function lists.slice(list, first, last)
  local part = {}
  for index = first, math.min(last, #list) do
    part[#part + 1] = list[index]
  end
  return part
end

return lists
