-- The player's rank, which the stars of finished missions earn.

local saved = require("internal.saved")

local ranks = {}

---The ids of the `ranks`, from the lowest.
---@type string[]
local IDS = {}
for id in pairs(defs.ranks) do
  table.insert(IDS, id)
end
table.sort(IDS, function(a, b)
  local first, second = defs.ranks[a].stars, defs.ranks[b].stars
  return first < second or first == second and a < b
end)

---All the stars that the player has earned. Those of a mod's missions stay when the mod is removed.
---@return integer
function ranks.stars()
  local total = 0
  for _, stars in pairs(saved.read("missions_done", "number")) do
    total = total + stars
  end
  return total
end

---The ids of the ranks that have been reached, from the lowest.
---@return string[]
function ranks.reached()
  local stars, reached = ranks.stars(), {}
  for _, id in ipairs(IDS) do
    if defs.ranks[id].stars <= stars then
      table.insert(reached, id)
    end
  end
  return reached
end

---@return string? id Nil at the highest rank.
function ranks.next()
  return IDS[#ranks.reached() + 1]
end

---How many gadgets the duck can carry.
---@return integer
function ranks.gadgets()
  local count = 0
  for _, id in ipairs(ranks.reached()) do
    count = count + defs.ranks[id].gadgets
  end
  return count
end

return ranks
