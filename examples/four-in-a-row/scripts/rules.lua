-- The rules, on plain data: a grid is a list of columns, each a list of sides from the bottom up.

---@alias four.Side "sun"|"moon"
---@alias four.Grid four.Side[][]

local rules = { COLUMNS = 7, ROWS = 6, OTHER = { sun = "moon", moon = "sun" } }

local DIRECTIONS = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } }

---@param moves integer[] The columns played so far. The sun begins.
---@return four.Grid
function rules.grid(moves)
  local grid = {}
  for column = 1, rules.COLUMNS do
    grid[column] = {}
  end
  for turn, column in ipairs(moves) do
    table.insert(grid[column], turn % 2 == 1 and "sun" or "moon")
  end
  return grid
end

---@param grid four.Grid
---@param column integer
---@param row integer
---@param across integer
---@param up integer
---@return integer count How many more of that cell's side follow it in a direction.
local function reach(grid, column, row, across, up)
  local side, count = grid[column][row], -1
  while grid[column] and grid[column][row] == side do
    column, row, count = column + across, row + up, count + 1
  end
  return count
end

---@param grid four.Grid
---@param column integer
---@return { column: integer, row: integer }[]? line Four or more in a row, through the column's top disc.
function rules.line(grid, column)
  local row = #grid[column]
  for _, direction in ipairs(DIRECTIONS) do
    local across, up = direction[1], direction[2]
    local back, on = reach(grid, column, row, -across, -up), reach(grid, column, row, across, up)
    if back + on >= 3 then
      local line = {}
      for step = -back, on do
        line[#line + 1] = { column = column + step * across, row = row + step * up }
      end
      return line
    end
  end
  return nil
end

return rules
