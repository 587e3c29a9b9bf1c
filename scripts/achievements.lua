-- Achievements: feats that unlock for good, most of them when a stat reaches a goal.

local catalog = require("internal.catalog")
local check = require("internal.check")
local saved = require("internal.saved")
local stats = require("stats")

local achievements = {}

---The ids of every pack's achievements, in order.
---@return string[]
function achievements.list()
  return catalog.list("achievements")
end

---Whether the player has earned it.
---@param id string As `pack:id`.
---@return boolean
function achievements.unlocked(id)
  catalog.find("achievements", id)
  return saved.read(save, "achievements")[id] == true
end

---How far the player has got.
---@param id string
---@return number value At most the goal.
---@return number goal
function achievements.progress(id)
  local definition = catalog.find("achievements", id)
  if achievements.unlocked(id) then
    return definition.goal, definition.goal
  end
  -- Nothing can have been recorded under a key that is too long.
  local is_measured = definition.stat and (not definition.key or check.is_key(definition.key))
  local value = is_measured and stats.get(definition.stat, definition.key) or 0
  return math.min(value, definition.goal), definition.goal
end

---Awards it, whatever its stat says, and announces `base:achievement_unlocked`. A second time does nothing.
---@param id string
function achievements.unlock(id)
  catalog.find("achievements", id)
  if not achievements.unlocked(id) then
    saved.write(save, "achievements")[id] = true
    emit("achievement_unlocked", { id = id })
  end
end

---Shows them all, with their progress, over the present scene.
function achievements.open()
  scene.push("achievements")
end

return achievements
