-- What a mod can do to the game in progress. Once that is over, these do nothing.

local board = require("board")
local rules = require("rules")
local sweep = require("sweep")

local MAX_CHANGE = 1e9

local round = {}

---A wrong number must fail here, where the mod is blamed, and not later in the game's own code.
---@param number any
---@return number
local function checked(number)
  if type(number) ~= "number" or number ~= number or math.abs(number) > MAX_CHANGE then
    error(("this takes a number from -%d to %d, not %s"):format(MAX_CHANGE, MAX_CHANGE, tostring(number)), 3)
  end
  return number
end

---@return boolean
local function is_under_way()
  return run.active() and state.phase ~= "over"
end

---@param points integer
function round.add_score(points)
  if is_under_way() then
    rules.change_score(math.round(checked(points)), "bonus")
    board.keep(state.score)
  end
end

---@param count integer A negative one takes lives, and the game ends with the last.
function round.add_lives(count)
  if is_under_way() then
    rules.change_lives(math.round(checked(count)), scene.time())
  end
end

---@param degrees number Further along the bar's way; a negative number brings the dot nearer.
function round.move_dot(degrees)
  if is_under_way() then
    sweep.move_dot(checked(degrees), scene.time())
  end
end

---Ends the game, whatever lives are left.
function round.finish()
  if is_under_way() then
    rules.finish(scene.time())
  end
end

return round
