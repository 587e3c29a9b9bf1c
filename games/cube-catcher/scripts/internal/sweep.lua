-- One press of the button that catches. It takes what is under the pointer. Where the rules have chains, it then takes
-- all that the pointer passes over, until the button is released or it has caught nothing for a moment.

local catching = require("internal.catching")
local chain = require("internal.chain")
local combo = require("internal.combo")
local mode = require("mode")
local threats = require("internal.threats")

---Pixels between the points that are tried along the pointer's way, so that a quick sweep jumps over nothing.
local STEP = 12
local MAX_STEPS = 128

local sweep = {}

---@param target Entity
---@param time number
local function touch(target, time)
  local current, rules = state.sweep, mode.rules().chain
  current.has_touched = true
  -- A cube that takes several hits gets only one from each press.
  target.last_press = state.tally.clicks
  if world.has_tag(target, "threat") then
    if threats.touch(target, time) then
      sweep.finish(time)
    end
    return
  end
  if catching.catch(target, time) and not current.is_good then
    current.is_good = true
    state.tally.good_clicks = state.tally.good_clicks + 1
  end
  if rules then
    current.ends_at = time + rules.seconds
  end
end

---A sweep passes over cubes above the midline, as a blast does.
---@param target Entity
---@param time number
---@return boolean
local function can_sweep(target, time)
  if target.last_press == state.tally.clicks then
    return false
  end
  return world.has_tag(target, "threat") or not catching.is_early(target, time)
end

function sweep.begin()
  state.sweep = nil
end

---@param event InputEvent
function sweep.press(event)
  sweep.finish(event.time)
  if threats.is_stunned() then
    return
  end
  local rules = mode.rules().chain
  state.tally.clicks = state.tally.clicks + 1
  state.sweep = { button = event.button, x = event.x, y = event.y }
  state.sweep.ends_at = event.time + (rules and rules.seconds or 0)
  chain.begin()
  local target = world.at(event.x, event.y, "target")
  if target then
    touch(target, event.time)
  end
  if not rules then
    sweep.finish(event.time)
  end
end

---@param event InputEvent
function sweep.move(event)
  local current = state.sweep
  if not current then
    return
  end
  local from_x, from_y = current.x, current.y
  local dx, dy = event.x - from_x, event.y - from_y
  current.x, current.y = event.x, event.y
  emit("swept", { time = event.time, from_x = from_x, from_y = from_y, x = event.x, y = event.y })
  local steps = math.min(math.ceil(math.sqrt(dx * dx + dy * dy) / STEP), MAX_STEPS)
  for step = 1, steps do
    local target = world.at(from_x + dx * step / steps, from_y + dy * step / steps, "target")
    if target and state.sweep and can_sweep(target, event.time) then
      touch(target, event.time)
    end
  end
end

---@param event InputEvent
function sweep.release(event)
  if state.sweep and state.sweep.button == event.button then
    sweep.finish(event.time)
  end
end

---A press that began on nothing is a miss only now, since it could still have swept into something.
---@param time number
function sweep.finish(time)
  local ended = state.sweep
  if not ended then
    return
  end
  state.sweep = nil
  chain.finish(time)
  if not ended.has_touched then
    emit("whiffed", { time = time, x = ended.x, y = ended.y })
    combo.miss("whiffed", time)
  end
end

function sweep.tick()
  if state.sweep and scene.time() >= state.sweep.ends_at then
    sweep.finish(scene.time())
  end
end

return sweep
