-- What the player's clicks do: drop a cube, or catch what is under the pointer.

local combo = require("internal.combo")
local controls = require("internal.controls")
local mode = require("internal.mode")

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

---@param target Entity
---@param time number
local function burst(target, time)
  local bomb, early = world.has_tag(target, "bomb"), is_early(target, time)
  local points = early and 0 or target.points * state.multiplier
  state.score = state.score + points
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
    combo.finish()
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
  local radius, cubes = mode.rules().blast, {}
  for _, cube in ipairs(radius > 0 and world.in_circle(bomb.x, bomb.y, radius, "cube") or {}) do
    if not is_early(cube, time) then
      cubes[#cubes + 1] = cube
    end
  end
  return cubes
end

function catching.begin()
  state.score = 0
  state.tally = { dropped = 0, cubes = 0, bombs = 0, clicks = 0, good_clicks = 0 }
  combo.begin()
end

---Makes a cube in the chosen colour.
---@param def string
---@param fields table
function catching.spawn(def, fields)
  fields.color = controls.color()
  world.spawn(def, fields)
  state.tally.dropped = state.tally.dropped + 1
end

---@param click InputEvent
function catching.drop(click)
  catching.spawn("cube", { x = click.x, y = click.y })
  emit("dropped", { time = click.time, x = click.x, y = click.y })
end

---@param click InputEvent
function catching.catch(click)
  local target = world.at(click.x, click.y, "target")
  state.tally.clicks = state.tally.clicks + 1
  if not target then
    emit("whiffed", { time = click.time, x = click.x, y = click.y })
    combo.finish()
    return
  end
  if not is_early(target, click.time) then
    state.tally.good_clicks = state.tally.good_clicks + 1
  end
  local others = world.has_tag(target, "bomb") and within_blast(target, click.time) or {}
  burst(target, click.time)
  for _, cube in ipairs(others) do
    burst(cube, click.time)
  end
end

return catching
