-- Catching a cube or a bomb: whether it counts, what it scores, and what it takes with it.

local chain = require("internal.chain")
local combo = require("internal.combo")
local def_scripts = require("base:def_scripts")
local hooks = require("internal.hooks")
local mode = require("mode")
local score = require("internal.score")

local catching = {}

---How far down something was at the moment of a click, which falls between two ticks.
---@param target Entity
---@param time number
---@return number
local function height_at(target, time)
  return target.y + target.vy * (time - scene.time())
end

---Whether it is a cube that has not yet reached the midline.
---@param target Entity
---@param time number
---@return boolean
function catching.is_early(target, time)
  return not world.has_tag(target, "bomb") and height_at(target, time) < mode.rules().midline
end

---Calls a function of the script of a cube's kind, if it has one.
---@param target Entity
---@param name "catch"|"caught"
---@param ... any
---@return any result
local function call_script(target, name, ...)
  local def = target.cube and defs.cubes[target.cube]
  return def and def_scripts.call(def, "cubes", name, ...)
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
    early = catching.is_early(target, time),
    points = target.points,
  }
  if call_script(target, "catch", catch) == false then
    return nil
  end
  local changed = hooks.run("catch", catch)
  return target.alive and changed or nil
end

---@param target Entity
---@param time number
---@param catch { early: boolean, points: number }
local function burst(target, time, catch)
  local caught = {
    time = time,
    def = target.def,
    x = target.x,
    y = height_at(target, time),
    scale = target.scale,
    color = target.color,
    bomb = world.has_tag(target, "bomb"),
    early = catch.early,
    points = 0,
  }
  if not catch.early then
    caught.points = score.change((catch.points + chain.bonus()) * state.multiplier, "catch")
    caught.chain = chain.extend(caught.x, caught.y, caught.points)
  end
  emit("caught", caught)
  world.remove(target)
  if catch.early then
    combo.miss("early", time)
    return
  end
  local figure = caught.bomb and "bombs" or "cubes"
  state.tally[figure] = state.tally[figure] + 1
  combo.extend()
  call_script(target, "caught", target, time)
end

---The cubes that a bomb takes with it. It spares those above the midline, which would end the combo.
---@param bomb Entity
---@param time number
---@return Entity[]
local function within_blast(bomb, time)
  local radius, near = mode.rules().blast, {}
  for _, cube in ipairs(radius > 0 and world.in_circle(bomb.x, bomb.y, radius, "cube") or {}) do
    if not catching.is_early(cube, time) then
      near[#near + 1] = cube
    end
  end
  return near
end

function catching.begin()
  state.score = 0
  state.best_chain = 0
  state.chain = nil
  state.tally = { dropped = 0, cubes = 0, bombs = 0, threats = 0, clicks = 0, good_clicks = 0 }
  combo.begin()
end

---@param target Entity
---@param time number
---@return boolean was_well_aimed A catch that is cancelled, as on a cube that takes several hits, still was.
function catching.catch(target, time)
  local catch = judge(target, time)
  if not catch then
    return true
  end
  local others = world.has_tag(target, "bomb") and within_blast(target, time) or {}
  burst(target, time, catch)
  for _, cube in ipairs(others) do
    if cube.alive then
      catching.catch(cube, time)
    end
  end
  return not catch.early
end

return catching
