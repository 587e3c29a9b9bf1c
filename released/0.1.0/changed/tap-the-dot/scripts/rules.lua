-- What a tap means. The rules change `state` and announce what happened; sound and picture follow from that.

local sweep = require("sweep")

local rules = {}

---The bar's speed on a level, in degrees a second.
---@param level integer
---@return number
function rules.speed(level)
  local numbers = defs.rules.main
  return numbers.speed + numbers.speed_step * math.floor((level - 1) / numbers.levels_per_step)
end

---Sends the bar off from where it is, towards a new dot.
---@param time number
---@param direction integer 1 for clockwise, or -1.
local function place_dot(time, direction)
  local numbers = defs.rules.main
  local distance = math.lerp(numbers.nearest_dot, numbers.farthest_dot, math.random())
  state.leg = { time = time, angle = state.bar, distance = distance }
  state.speed = direction * rules.speed(state.level)
  state.dot = (state.bar + direction * distance) % 360
  state.dot_time = time
end

---@param time number
local function turn_round(time)
  sweep.anchor(time)
  place_dot(time, -math.sign(state.speed))
end

---@param count integer
---@param time number
function rules.change_lives(count, time)
  state.lives = math.max(0, state.lives + count)
  if state.lives == 0 then
    sweep.anchor(time)
    state.phase = "over"
  end
end

---@param time number
local function lose_life(time)
  state.streak = 0
  rules.change_lives(-1, time)
end

---Settles every dot that the bar has passed before `time`, each at its own moment.
---@param time number
local function settle_passes(time)
  while state.phase == "moving" and sweep.pass_time() < time do
    local pass = { time = sweep.pass_time(), angle = state.dot }
    state.grace_until = pass.time + defs.rules.main.grace
    turn_round(pass.time)
    lose_life(pass.time)
    emit("passed", pass)
  end
end

---@param time number
local function score_hit(time)
  local numbers = defs.rules.main
  local hit = {
    time = time,
    angle = state.dot,
    level = state.level,
    error = sweep.offset(time) / math.abs(state.speed),
  }
  hit.perfect = math.abs(hit.error) <= numbers.perfect

  table.insert(state.errors, hit.error)
  state.score = state.score + numbers.points
  state.streak = state.streak + 1
  state.best_streak = math.max(state.best_streak, state.streak)
  local ends_level = #state.errors % numbers.hits_per_level == 0
  if ends_level then
    state.level = state.level + 1
  end
  turn_round(time)

  emit("hit", hit)
  if ends_level then
    emit("level_reached", { time = time, level = state.level })
  end
end

---Sets up a new game, at rest.
function rules.begin()
  local numbers = defs.rules.main
  ---@type "ready"|"moving"|"paused"|"over"
  state.phase = "ready"
  state.score, state.level, state.lives = 0, 1, numbers.lives
  state.streak, state.best_streak = 0, 0
  state.errors = {} -- For each hit, the seconds by which it was late.
  state.grace_until = nil
  state.bar = numbers.start_angle % 360
  place_dot(0, 1)
end

---Brings the game up to `time`.
---@param time number
function rules.advance(time)
  settle_passes(time)
  state.bar = sweep.angle(time)

  -- The YAML may have been edited while the game runs.
  local speed = math.sign(state.speed) * rules.speed(state.level)
  if speed ~= state.speed then
    sweep.anchor(time)
    state.speed = speed
  end
end

---Judges a tap at its own time.
---@param time number
function rules.tap(time)
  settle_passes(time)
  if state.phase == "ready" or state.phase == "paused" then
    sweep.anchor(time)
    state.phase = "moving"
    emit("started")
  elseif state.phase == "moving" then
    if sweep.offset(time) >= -sweep.window() then
      score_hit(time)
    elseif not (state.grace_until and time <= state.grace_until) then
      local miss = { time = time, angle = sweep.angle(time) }
      lose_life(time)
      emit("missed", miss)
    end
  end
end

---Stops the bar where it is, until the next tap.
---@param time number
function rules.pause(time)
  settle_passes(time)
  if state.phase == "moving" then
    sweep.anchor(time)
    state.phase, state.grace_until = "paused", nil
  end
end

return rules
