-- A cube that leaves a row of others where it was caught.

local mode = require("mode")
local round = require("round")

local gift = {}

---@param cube Entity
function gift.caught(cube)
  local contents, rules = cube.contents, mode.rules()
  local width, height = system.size()
  local half = (contents.count - 1) * contents.spacing / 2
  -- The whole row must be on the screen, below the line, and high enough to be reached in time.
  local middle = math.clamp(cube.x, half + rules.entry, width - half - rules.entry)
  local y = math.clamp(cube.y, rules.midline, (rules.midline + height) / 2)
  for index = 1, contents.count do
    round.drop(contents.cube, middle - half + (index - 1) * contents.spacing, y)
  end
end

return gift
