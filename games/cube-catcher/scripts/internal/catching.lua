-- What the player's clicks do: drop a cube, or catch what is under the pointer.

local combo = require("internal.combo")
local cubes = require("internal.cubes")
local def_scripts = require("base:def_scripts")
local hooks = require("internal.hooks")
local mode = require("mode")

---The most that a hook can change the score by at once.
local MAX_CHANGE = 1e9

local catching = {}

---How far down something was at the moment of a click, which falls between two ticks.
---@param target Entity
---@param time number
---@return number
local function height_at(target, time)
  return target.y + target.vy * (time - scene.time())
end

---@param target Entity
---@param time number
---@return boolean
local function is_early(target, time)
  return not world.has_tag(target, "bomb") and height_at(target, time) < mode.rules().midline
end

---Ends the combo, unless a mod cancels that.
---@param cause "whiffed"|"early"
---@param time number
local function miss(cause, time)
  if hooks.run("miss", { time = time, cause = cause }) then
    combo.finish()
  end
end

---@param points number
---@param cause "catch"|"bonus"
---@return integer points As many as the hook `score` left.
function catching.change_score(points, cause)
  local change = hooks.run("score", { points = math.clamp(points, -MAX_CHANGE, MAX_CHANGE), cause = cause })
  points = change and math.round(math.clamp(change.points, -MAX_CHANGE, MAX_CHANGE)) or 0
  state.score = math.max(0, state.score + points)
  return points
end

---Lets a cube's own script change or cancel its catch, and then the hook.
---@param target Entity
---@param time number
---@return { early: boolean, points: number }? catch Nil when it was cancelled, or a mod removed the target.
local function judge(target, time)
  local catch = {
    time = time,
    entity = target,
    def = target.def,
    bomb = world.has_tag(target, "bomb"),
    early = is_early(target, time),
    points = target.points,
  }
  local def = target.cube and defs.cubes[target.cube]
  if def and def_scripts.call(def, "cubes", "catch", catch) == false then
    return nil
  end
  local changed = hooks.run("catch", catch)
  return target.alive and changed or nil
end

---@param target Entity
---@param time number
---@param catch { early: boolean, points: number }
local function burst(target, time, catch)
  local bomb, early = world.has_tag(target, "bomb"), catch.early
  local points = early and 0 or catching.change_score(catch.points * state.multiplier, "catch")
  emit("caught", {
    time = time,
    def = target.def,
    x = target.x,
    y = height_at(target, time),
    scale = target.scale,
    color = target.color,
    bomb = bomb,
    early = early,
    points = points,
  })
  world.remove(target)
  if early then
    miss("early", time)
  else
    local figure = bomb and "bombs" or "cubes"
    state.tally[figure] = state.tally[figure] + 1
    combo.extend()
  end
end

---The cubes that a bomb takes with it. It spares those above the midline, which would end the combo.
---@param bomb Entity
---@param time number
---@return Entity[]
local function within_blast(bomb, time)
  local radius, near = mode.rules().blast, {}
  for _, cube in ipairs(radius > 0 and world.in_circle(bomb.x, bomb.y, radius, "cube") or {}) do
    if not is_early(cube, time) then
      near[#near + 1] = cube
    end
  end
  return near
end

function catching.begin()
  state.score = 0
  state.tally = { dropped = 0, cubes = 0, bombs = 0, clicks = 0, good_clicks = 0 }
  combo.begin()
end

---@param click InputEvent
function catching.drop(click)
  local cube = cubes.drop_next(click.x, click.y, nil, false)
  if cube then
    emit("dropped", { time = click.time, x = cube.x, y = cube.y })
  end
end

---@param click InputEvent
function catching.catch(click)
  local target = world.at(click.x, click.y, "target")
  state.tally.clicks = state.tally.clicks + 1
  if not target then
    emit("whiffed", { time = click.time, x = click.x, y = click.y })
    miss("whiffed", click.time)
    return
  end
  local catch = judge(target, click.time)
  -- A click that a mod has cancelled, as on a cube that takes two, was still well aimed.
  if not (catch and catch.early) then
    state.tally.good_clicks = state.tally.good_clicks + 1
  end
  if not catch then
    return
  end
  local others = world.has_tag(target, "bomb") and within_blast(target, click.time) or {}
  burst(target, click.time, catch)
  for _, cube in ipairs(others) do
    local blasted = cube.alive and judge(cube, click.time)
    if blasted then
      burst(cube, click.time, blasted)
    end
  end
end

return catching
