-- What a tap means. The rules change `state` and announce what happened; sound and picture follow from that.

local dots = require("internal.dots")
local hooks = require("internal.hooks")
local mode = require("mode")
local sweep = require("sweep")

---The most that a hook can change the score or the lives by at once.
local MAX_CHANGE = 1e9

local rules = {}

---A hook changes the table that it is given, so it gets a copy where the original is still needed.
---@param data table
---@return table
local function copy(data)
  local other = {}
  for key, value in pairs(data) do
    other[key] = value
  end
  return other
end

---The bar's speed on a level, in degrees a second.
---@param level integer
---@return number
function rules.speed(level)
  local numbers = mode.rules()
  return numbers.speed + numbers.speed_step * math.floor((level - 1) / numbers.levels_per_step)
end

---The bar's speed on its way to the present dot.
---@return number
local function present_speed()
  return rules.speed(state.level) * dots.current().speed
end

---@return number degrees
local function random_distance()
  local numbers = mode.rules()
  return math.lerp(numbers.nearest_dot, numbers.farthest_dot, math.random())
end

---Sends the bar off from where it is, towards a new dot.
---@param time number
---@param dot { def: string?, distance: number, clockwise: boolean }
local function place_dot(time, dot)
  local direction = dot.clockwise and 1 or -1
  state.dot_def = dot.def
  state.leg = { time = time, angle = state.bar, distance = dot.distance }
  state.speed = direction * present_speed()
  state.dot = (state.bar + direction * dot.distance) % 360
  state.dot_time = time
end

---Picks the kind of the next dot, lets mods change it, and places it.
---@param time number
---@param distance number
---@param clockwise boolean
local function next_dot(time, distance, clockwise)
  state.dot_number = state.dot_number + 1
  local usual = { number = state.dot_number, def = dots.pick(), distance = distance, clockwise = clockwise }
  local dot = hooks.run("next_dot", copy(usual)) or usual
  if dot.def and not defs.dots[dot.def] then
    error(("the hook `next_dot` left `def` as `%s`, which is none of the `dots`"):format(dot.def))
  end
  dot.distance = math.max(0, dot.distance)
  place_dot(time, dot)
end

---@param time number
local function turn_round(time)
  sweep.anchor(time)
  next_dot(time, random_distance(), state.speed < 0)
end

---Stops the bar for good. The end screen follows in this tick.
---@param time number
function rules.finish(time)
  sweep.anchor(time)
  state.phase = "over"
end

---@param points number
---@param cause "hit"|"bonus"
---@return integer points As many as the hook `score` left.
function rules.change_score(points, cause)
  local change = hooks.run("score", { points = points, cause = cause })
  points = change and math.round(math.clamp(change.points, -MAX_CHANGE, MAX_CHANGE)) or 0
  state.score = math.max(0, state.score + points)
  return points
end

---@param count integer
---@param time number
function rules.change_lives(count, time)
  state.lives = math.max(0, state.lives + count)
  if state.lives == 0 then
    rules.finish(time)
  end
end

---Takes what a miss costs, unless a mod cancels that.
---@param cause "missed"|"passed"
---@param time number
---@param angle number
---@return table? event Nil when it was cancelled.
local function charge_miss(cause, time, angle)
  local def = state.dot_def
  local miss = dots.run_hook("miss", { time = time, def = def, angle = angle, cause = cause, lives = 1 })
  if not miss then
    return nil
  end
  state.streak = 0
  rules.change_lives(-math.round(math.clamp(miss.lives, 0, MAX_CHANGE)), time)
  return { time = time, def = def, angle = angle }
end

---Settles every dot that the bar has passed before `time`, each at its own moment.
---@param time number
local function settle_passes(time)
  -- The first dot waits until now, so that its hook can be run.
  if state.dot_number == 0 then
    hooks.release()
    next_dot(0, state.leg.distance, true)
  end
  while state.phase == "moving" and sweep.pass_time() < time do
    local passed_at = sweep.pass_time()
    state.grace_until = passed_at + mode.rules().grace
    local pass = charge_miss("passed", passed_at, state.dot)
    turn_round(passed_at)
    if pass then
      emit("passed", pass)
    end
  end
end

---@param time number
local function score_hit(time)
  local numbers = mode.rules()
  local hit = {
    time = time,
    def = state.dot_def,
    angle = state.dot,
    level = state.level,
    error = sweep.offset(time) / math.abs(state.speed),
    points = numbers.points * dots.current().worth,
  }
  hit.perfect = math.abs(hit.error) <= numbers.perfect
  local changed = dots.run_hook("hit", copy(hit))
  if not changed then
    return
  end
  hit.perfect = changed.perfect
  hit.points = rules.change_score(changed.points, "hit")

  table.insert(state.errors, hit.error)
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
  local numbers = mode.rules()
  ---@type "ready"|"moving"|"paused"|"over"
  state.phase = "ready"
  state.score, state.level, state.lives = 0, 1, numbers.lives
  state.streak, state.best_streak = 0, 0
  state.errors = {} -- For each hit, the seconds by which it was late.
  state.grace_until = nil
  state.bar = numbers.start_angle % 360
  state.dot_number = 0
  place_dot(0, { distance = random_distance(), clockwise = true })
end

---Brings the game up to `time`.
---@param time number
function rules.advance(time)
  settle_passes(time)
  state.bar = sweep.angle(time)

  -- The YAML may have been edited while the game runs.
  local speed = math.sign(state.speed) * present_speed()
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
      local miss = charge_miss("missed", time, sweep.angle(time))
      if miss then
        emit("missed", miss)
      end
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
