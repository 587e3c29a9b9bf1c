-- What a tap means. The rules change `state` and announce what happened; sound and picture follow from that.

local dots = require("internal.dots")
local hooks = require("internal.hooks")
local levels = require("internal.levels")
local mode = require("mode")
local picking = require("internal.picking")
local placing = require("internal.placing")
local sweep = require("sweep")

---The most that a hook can change the score or the lives by at once.
local MAX_CHANGE = 1e9

---Each is also the id of the words that tell the player.
---@alias MissReason "missed"|"let_go"|"not_that_one"|"passed"

local rules = {}

---Stops the bar for good. The end screen follows after the `end_delay`.
---@param time number
function rules.finish(time)
  sweep.anchor(time)
  state.phase = "over"
  state.ended_at = time
  state.let_go_at = nil
  state.held_button = nil
end

---@param points number
---@param cause "hit"|"avoided"|"bonus"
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
---@param reason MissReason
---@param time number
---@param angle number
---@return table? event Nil when it was cancelled.
local function charge_miss(reason, time, angle)
  local def = state.dot_def
  local cause = reason == "passed" and "passed" or "missed"
  local miss = dots.run_hook("miss", { time = time, def = def, angle = angle, cause = cause, lives = 1 })
  if not miss then
    return nil
  end
  state.streak = 0
  state.last_miss = reason
  rules.change_lives(-math.round(math.clamp(miss.lives, 0, MAX_CHANGE)), time)
  return { time = time, def = def, angle = angle, reason = reason }
end

---Ends the present dot, and goes on to the next unless that ends the game.
---@param time number
---@param counts boolean Whether it counts towards the end of the level.
---@param event string What became of it.
---@param data table? Nil when there is nothing to announce.
local function end_dot(time, counts, event, data)
  local level_event = counts and levels.count_dot() or nil
  if levels.is_lock_open() then
    rules.finish(time)
  elseif state.phase ~= "over" then
    placing.next_dot(time)
  end
  if data then
    emit(event, data)
  end
  if level_event then
    emit(level_event, { time = time, level = state.level })
  end
end

---@param time number
---@param event "missed"|"passed"
---@param miss table?
local function lose_dot(time, event, miss)
  end_dot(time, mode.rules().count_lost_dots and state.phase ~= "over", event, miss)
end

---@param time number When the bar left the dot behind.
local function pass_dot(time)
  local angle = sweep.dot_angle(time)
  if dots.current().avoid then
    rules.change_score(mode.rules().points * dots.current().worth, "avoided")
    end_dot(time, true, "avoided", { time = time, def = state.dot_def, angle = angle })
  else
    state.grace_until = time + mode.rules().grace
    lose_dot(time, "passed", charge_miss("passed", time, angle))
  end
end

---Settles every dot that was let go or passed before `time`, each at its own moment.
---@param time number
local function settle_dots(time)
  -- The first dot waits until now, so that its hook can be run.
  if state.dot_number == 0 then
    hooks.release()
    placing.first_dot()
  end
  local let_go_at = state.let_go_at
  if let_go_at then
    state.let_go_at = nil
    lose_dot(let_go_at, "missed", charge_miss("let_go", let_go_at, sweep.angle(let_go_at)))
  end
  while state.phase == "moving" and sweep.pass_time() < time do
    pass_dot(sweep.pass_time())
  end
end

---@param time number
---@return boolean
local function is_on_dot(time)
  return sweep.offset(time) >= -sweep.window()
end

---Where and how well a tap on the dot has landed.
---@param time number
---@return table
local function landing(time)
  local seconds_late = sweep.offset(time) / sweep.closing_speed()
  return { time = time, def = state.dot_def, angle = sweep.dot_angle(time), error = seconds_late }
end

---@param time number
local function score_hit(time)
  local numbers = mode.rules()
  local hit = landing(time)
  hit.level = state.level
  hit.perfect = math.abs(hit.error) <= numbers.perfect
  hit.points = numbers.points * dots.current().worth + (hit.perfect and numbers.perfect_bonus or 0)
  local changed = dots.run_hook("hit", hooks.copy(hit))
  if not changed then
    return
  end
  hit.perfect = changed.perfect
  hit.points = rules.change_score(changed.points, "hit")

  table.insert(state.errors, hit.error)
  state.streak = state.streak + 1
  state.best_streak = math.max(state.best_streak, state.streak)
  end_dot(time, true, "hit", hit)
end

---A tap that does not yet end the dot moves it to where it must next be hit.
---@param event "knocked"|"grabbed"
---@param degrees number
---@param time number
local function move_on(event, degrees, time)
  local data = landing(time)
  table.insert(state.errors, data.error)
  sweep.move_dot(degrees, time)
  state.dot_time = time
  emit(event, data)
end

---@param time number
---@param button string
local function tap_dot(time, button)
  if state.knocks_left > 0 then
    state.knocks_left = state.knocks_left - 1
    move_on("knocked", dots.current().knock_distance, time)
  elseif state.hold_left > 0 then
    local degrees = state.hold_left
    state.hold_left = 0
    state.held_button = button
    move_on("grabbed", degrees, time)
  else
    score_hit(time)
  end
end

---Sets up a new game, at rest.
function rules.begin()
  local numbers = mode.rules()
  ---@type "ready"|"moving"|"paused"|"over"
  state.phase = "ready"
  state.score = 0
  state.lives = numbers.lives
  state.streak = 0
  state.best_streak = 0
  state.errors = {} -- For each tap on a dot, the seconds by which it was late.
  state.grace_until = nil
  state.last_miss = nil
  state.let_go_at = nil
  state.ended_at = nil
  state.bar = numbers.start_angle % 360
  levels.begin()
  picking.begin()
  placing.begin()
end

---Brings the game up to `time`.
---@param time number
function rules.advance(time)
  settle_dots(time)
  sweep.update(time)

  -- The YAML may have been edited while the game runs.
  local speed = math.sign(state.speed) * placing.bar_speed()
  if speed ~= state.speed then
    sweep.anchor(time)
    state.speed = speed
  end
end

---Judges a tap at its own time.
---@param time number
---@param button string
function rules.tap(time, button)
  settle_dots(time)
  if state.phase == "ready" or state.phase == "paused" then
    sweep.anchor(time)
    state.phase = "moving"
    emit("started")
  elseif state.phase == "moving" and not state.held_button then
    local is_avoided = dots.current().avoid
    if is_on_dot(time) and not is_avoided then
      tap_dot(time, button)
    elseif not (state.grace_until and time <= state.grace_until) then
      local miss = charge_miss(is_avoided and "not_that_one" or "missed", time, sweep.angle(time))
      if miss then
        emit("missed", miss)
      end
    end
  end
end

---Judges the end of a hold at its own time.
---@param time number
---@param button string
function rules.release(time, button)
  if button ~= state.held_button then
    return
  end
  settle_dots(time)
  -- The bar may just have passed the dot's end.
  if not state.held_button then
    return
  end
  state.held_button = nil
  if is_on_dot(time) then
    score_hit(time)
  else
    -- A window that loses the focus releases its buttons just before it says so, and that must not be a miss.
    state.let_go_at = time
  end
end

---Stops the bar where it is, until the next tap. A dot that was being held then takes a tap at its end.
---@param time number
function rules.pause(time)
  state.let_go_at = nil
  settle_dots(time)
  if state.phase == "moving" then
    sweep.anchor(time)
    state.phase = "paused"
    state.grace_until = nil
    state.held_button = nil
  end
end

return rules
