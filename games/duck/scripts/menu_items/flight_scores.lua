-- Shows the board of the flight that has just ended, and stands out when the flight made it.

local modes = require("modes")

---@type MenuScript
local item = {}

function item.props()
  return { selected = scene.data().rank ~= nil }
end

function item.click()
  local rank = scene.data().rank
  scene.reset(rank and "new_high_score" or "high_scores", { rank = rank, board = modes.current().board })
end

return item
