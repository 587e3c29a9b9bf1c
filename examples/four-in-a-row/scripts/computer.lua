-- The computer's choice of move: a negamax search with alpha-beta pruning.

local rules = require("rules")

local computer = {}

local WIN = 1000
---The middle is usually best, and trying it first prunes the most.
local ORDER = { 4, 3, 5, 2, 6, 1, 7 }

---@param grid four.Grid Left as it was found.
---@param column integer
---@param side four.Side
---@param depth integer
---@param floor number A worth that the side can already get elsewhere.
---@param ceiling number A worth that the other side can already prevent.
---@return number worth Of this move, to the side that makes it.
local function judge(grid, column, side, depth, floor, ceiling)
  table.insert(grid[column], side)
  local worth = 3 - math.abs(column - 4)
  if rules.line(grid, column) then
    worth = WIN * depth -- A sooner win is a better one.
  elseif depth > 1 then
    local best
    for _, reply in ipairs(ORDER) do
      if #grid[reply] < rules.ROWS and not (best and best >= worth - floor) then
        local least = math.max(best or -math.huge, worth - ceiling)
        best = math.max(least, judge(grid, reply, rules.OTHER[side], depth - 1, least, worth - floor))
      end
    end
    worth = worth - (best or 0)
  end
  table.remove(grid[column])
  return worth
end

---@param grid four.Grid With room for a disc.
---@param depth integer How many moves to look ahead.
---@return integer column One of the best for the moon, at random.
function computer.choose(grid, depth)
  local best, choices = -math.huge, {}
  for _, column in ipairs(ORDER) do
    if #grid[column] < rules.ROWS then
      local worth = judge(grid, column, "moon", depth, best - 1, math.huge)
      if worth > best then
        best, choices = worth, { column }
      elseif worth == best then
        choices[#choices + 1] = column
      end
    end
  end
  return choices[math.random(#choices)]
end

return computer
