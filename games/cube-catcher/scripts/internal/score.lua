-- Changes to the score.

local hooks = require("internal.hooks")

---The most that a hook can change the score by at once.
local MAX_CHANGE = 1e9

local score = {}

---The score never goes below 0.
---@param points number
---@param cause "catch"|"threat"|"bonus"
---@return integer points As many as the hook `score` left.
function score.change(points, cause)
  local change = hooks.run("score", { points = math.clamp(points, -MAX_CHANGE, MAX_CHANGE), cause = cause })
  points = change and math.round(math.clamp(change.points, -MAX_CHANGE, MAX_CHANGE)) or 0
  state.score = math.max(0, state.score + points)
  return points
end

return score
