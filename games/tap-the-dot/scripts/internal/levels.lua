-- What each level asks for: the bar's speed, and the dots that end it.

local mode = require("mode")

local levels = {}

---The bar's speed on a level, in degrees a second.
---@param level integer
---@return number
function levels.speed(level)
  local numbers = mode.rules()
  local speed = numbers.speed + numbers.speed_step * math.floor((level - 1) / numbers.levels_per_step)
  return math.min(speed, numbers.top_speed or speed)
end

---Sets the level of a new game, and its lock if its rules have one.
function levels.begin()
  local lock = mode.rules().lock
  state.level = 1
  state.counted_dots = 0
  state.lock = nil
  if lock then
    state.level = run.options().level or 1
    local count = math.min(lock.dots + math.floor(lock.dots_per_level * (state.level - 1)), lock.most_dots)
    state.lock = { dots = count, left = count }
  end
end

---@return boolean
function levels.is_lock_open()
  return state.lock ~= nil and state.lock.left == 0
end

---How far the present level has got.
---@return integer done
---@return integer needed
function levels.progress()
  if state.lock then
    return state.lock.dots - state.lock.left, state.lock.dots
  end
  local needed = mode.rules().hits_per_level
  return state.counted_dots % needed, needed
end

---Counts a dot towards the end of the level.
---@return "lock_opened"|"level_reached"|nil event What to announce, if it was the level's last.
function levels.count_dot()
  state.counted_dots = state.counted_dots + 1
  if state.lock then
    state.lock.left = state.lock.left - 1
    return levels.is_lock_open() and "lock_opened" or nil
  elseif state.counted_dots % mode.rules().hits_per_level == 0 then
    state.level = state.level + 1
    return "level_reached"
  end
  return nil
end

return levels
