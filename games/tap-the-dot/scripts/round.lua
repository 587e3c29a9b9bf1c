-- What a mod can do to the game in progress. Once that is over, these do nothing.

local board = require("board")
local rules = require("rules")

local MAX_CHANGE = 1e9

local round = {}

---A wrong number must fail here, where the mod is blamed, and not later in the game's own code.
---@param number any
---@return integer
local function whole(number)
  if type(number) ~= "number" or number ~= number or math.abs(number) > MAX_CHANGE then
    error(("this takes a number from -%d to %d, not %s"):format(MAX_CHANGE, MAX_CHANGE, tostring(number)), 3)
  end
  return math.round(number)
end

---@param points integer
function round.add_score(points)
  if run.active() and state.phase ~= "over" then
    state.score = math.max(0, state.score + whole(points))
    board.keep(state.score)
  end
end

---@param count integer A negative one takes lives, and the game ends with the last.
function round.add_lives(count)
  if run.active() and state.phase ~= "over" then
    rules.change_lives(whole(count), scene.time())
  end
end

return round
