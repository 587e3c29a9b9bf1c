-- Where the bar is at any time. Its motion is a formula and not a series of steps, so a tap is judged and a frame is
-- drawn at their own exact times, and no speed can jump over a dot.
--
-- `state.leg` is the formula's starting point: at `time` the bar was at `angle`, `distance` degrees short of the dot.

local sweep = {}

---How many degrees either side of the dot the bar overlaps it, as they are drawn.
---@return number
function sweep.window()
  local rules = defs.rules.main
  return math.deg(math.asin(math.min(1, (rules.dot_radius + rules.bar_width / 2) / rules.ring_radius)))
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
  return sweep.travelled(time) - state.leg.distance
end

---When the moving bar will leave the dot behind.
---@return number
function sweep.pass_time()
  return state.leg.time + (state.leg.distance + sweep.window()) / math.abs(state.speed)
end

---The bar's angle, in degrees clockwise from the top.
---@param time number
---@return number
function sweep.angle(time)
  -- A frame can be ahead of the tick that turns the bar round, and must not show it overshoot.
  local travelled, turn = sweep.travelled(time), state.leg.distance + sweep.window()
  return (state.leg.angle + math.sign(state.speed) * math.min(travelled, 2 * turn - travelled)) % 360
end

---Starts the formula afresh from where the bar is. Call it before the speed or the phase changes.
---@param time number
function sweep.anchor(time)
  state.leg = { time = time, angle = sweep.angle(time), distance = -sweep.offset(time) }
  state.bar = state.leg.angle
end

return sweep
