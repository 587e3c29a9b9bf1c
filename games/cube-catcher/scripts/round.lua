-- What a mod can do to the game in progress. Once that is over, these do nothing.

local board = require("internal.board")
local catching = require("internal.catching")
local cubes = require("internal.cubes")
local frost = require("internal.frost")
local score = require("internal.score")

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
  return run.active() and not state.is_over
end

---@param points integer The multiplier does not apply.
function round.add_score(points)
  if is_under_way() then
    score.change(math.round(checked(points)), "bonus")
    board.keep(state.score)
  end
end

---@param seconds number A negative number takes time away. It does nothing in a game with no clock.
function round.add_time(seconds)
  if is_under_way() and state.time_left then
    state.extra_time = state.extra_time + checked(seconds)
  end
end

---Drops a cube, which the hook `next_cube` does not hear of.
---@param cube string One of the `cubes`, as `pack:id`.
---@param x number
---@param y number
---@return Entity?
function round.drop(cube, x, y)
  if is_under_way() then
    return cubes.spawn({ cube = cube, x = checked(x), y = checked(y) })
  end
end

---Catches a cube or a bomb as a click would, hooks and all. During a press it joins that press's chain.
---@param target Entity
function round.catch(target)
  if is_under_way() and target.alive and (world.has_tag(target, "cube") or world.has_tag(target, "bomb")) then
    catching.catch(target, scene.time())
  end
end

---Slows the cubes below the midline.
---@param seconds number
---@param speed number The most pixels a second at which they fall.
function round.slow(seconds, speed)
  if is_under_way() then
    frost.start(checked(seconds), checked(speed))
  end
end

---Ends the game, and shows its results.
function round.finish()
  if is_under_way() then
    state.is_over = true
  end
end

return round
