-- Where the bar and the dot are at any time. Their motion is a formula and not a series of steps, so a tap is judged
-- and a frame is drawn at their own exact times, and no speed can jump over a dot.
--
-- `state.leg` is the formula's starting point: at `time` the bar was at `angle`, `distance` degrees short of the dot,
-- which was at `dot`. The dot moves at `drift` times the bar's speed.

local dots = require("internal.dots")
local mode = require("mode")

local sweep = {}

---How many degrees either side of the dot the bar overlaps it, as they are drawn.
---@return number
function sweep.window()
  local rules = mode.rules()
  local radius = rules.dot_radius * dots.current().size
  return math.deg(math.asin(math.min(1, (radius + rules.bar_width / 2) / rules.ring_radius)))
end

---Degrees that the bar has covered on this leg.
---@param time number
---@return number
function sweep.travelled(time)
  if state.phase ~= "moving" then
    return 0
  end
  return math.abs(state.speed) * math.max(0, time - state.leg.time)
end

---Degrees that the bar is past the dot's centre: negative while it is on its way there.
---@param time number
---@return number
function sweep.offset(time)
  return sweep.travelled(time) * (1 - state.leg.drift) - state.leg.distance
end

---Degrees a second at which the moving bar gains on the dot.
---@return number
function sweep.closing_speed()
  return math.abs(state.speed) * (1 - state.leg.drift)
end

---When the moving bar will leave the dot behind.
---@return number
function sweep.pass_time()
  return state.leg.time + (state.leg.distance + sweep.window()) / sweep.closing_speed()
end

---The bar's angle, in degrees clockwise from the top.
---@param time number
---@return number
function sweep.angle(time)
  local travelled = sweep.travelled(time)
  if not dots.current().avoid then
    -- A frame can be ahead of the tick that turns the bar round, and must not show it overshoot.
    local turn = (state.leg.distance + sweep.window()) / (1 - state.leg.drift)
    travelled = math.min(travelled, 2 * turn - travelled)
  end
  return (state.leg.angle + math.sign(state.speed) * travelled) % 360
end

---The dot's angle, in degrees clockwise from the top.
---@param time number
---@return number
function sweep.dot_angle(time)
  return (state.leg.dot + math.sign(state.speed) * state.leg.drift * sweep.travelled(time)) % 360
end

---Brings `state.bar` and `state.dot` up to `time`.
---@param time number
function sweep.update(time)
  state.bar = sweep.angle(time)
  state.dot = sweep.dot_angle(time)
end

---Starts the formula afresh from where the bar is. Call it before the speed or the phase changes.
---@param time number
function sweep.anchor(time)
  sweep.update(time)
  state.leg = {
    time = time,
    angle = state.bar,
    dot = state.dot,
    distance = -sweep.offset(time),
    drift = state.leg.drift,
  }
end

---Moves the dot along the bar's way, but never so far back that the bar has already passed it.
---@param degrees number
---@param time number
function sweep.move_dot(degrees, time)
  degrees = math.max(degrees, math.min(0, sweep.offset(time) - sweep.window()))
  state.leg.distance = state.leg.distance + degrees
  state.leg.dot = (state.leg.dot + math.sign(state.speed) * degrees) % 360
  state.dot = sweep.dot_angle(time)
end

return sweep
