-- What a mod can do to the game in progress. Once that is over, these do nothing.

local rules = require("rules")

local round = {}

---@param points integer
function round.add_score(points)
  if run.active() and state.phase ~= "over" then
    state.score = math.max(0, state.score + math.round(points))
  end
end

---@param count integer A negative one takes lives, and the game ends with the last.
function round.add_lives(count)
  if run.active() and state.phase ~= "over" then
    rules.change_lives(math.round(count), scene.time())
  end
end

return round
