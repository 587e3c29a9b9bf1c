-- The stars that a score earns.

local stars = {}

---The score that earns each star; none for rules with no clock.
---@param rules table
---@return integer[]
function stars.scores(rules)
  return rules.clock and rules.clock.stars or {}
end

---@param rules table
---@param score integer
---@return integer
function stars.earned(rules, score)
  local count = 0
  for _, needed in ipairs(stars.scores(rules)) do
    if score >= needed then
      count = count + 1
    end
  end
  return count
end

return stars
