-- What the save keeps of each mode that has a lock: the level reached, and how the tries at it have gone.

---@class SavedLock
---@field level integer
---@field tries integer Those that have failed.
---@field fewest_left? integer The dots that the closest of them left.

local MAX_COUNT = 1e6

local saved_locks = {}

---A save can be edited or imported, so a wrong value counts as missing.
---@param value any
---@return integer?
local function count_or_nil(value)
  return type(value) == "number" and value >= 1 and value <= MAX_COUNT and math.floor(value) or nil
end

---@return table<string, any>
local function all()
  return type(save.locks) == "table" and save.locks or {}
end

---@param mode_id string As in `state.mode`.
---@return SavedLock
function saved_locks.get(mode_id)
  local saved = all()[mode_id]
  if type(saved) ~= "table" then
    return { level = 1, tries = 0 }
  end
  return {
    level = count_or_nil(saved.level) or 1,
    tries = count_or_nil(saved.tries) or 0,
    fewest_left = count_or_nil(saved.fewest_left),
  }
end

---@param lock SavedLock
local function store(lock)
  save.locks = all()
  save.locks[state.mode] = lock
end

---Keeps a level of the present mode, unless a higher one is kept already.
---@param level integer
function saved_locks.reach(level)
  if level > saved_locks.get(state.mode).level then
    store({ level = math.min(level, MAX_COUNT), tries = 0 })
  end
end

---Counts the game that has just ended as a failed try.
---@return boolean is_closest Whether it came closer than every try before it.
function saved_locks.count_failure()
  -- A start point begins above the level that is kept, and its retry must be of the same level.
  saved_locks.reach(state.level)
  local lock = saved_locks.get(state.mode)
  local is_closest = state.lock.left < (lock.fewest_left or math.huge)
  lock.tries = lock.tries + 1
  if is_closest then
    lock.fewest_left = state.lock.left
  end
  store(lock)
  return is_closest
end

return saved_locks
