-- A cube that takes several hits. Each one stops its fall, so that the next can land in the same place.

local mode = require("mode")

local lock = {}

---@param catch { entity: Entity, early: boolean, time: number }
---@return boolean is_caught
function lock.catch(catch)
  local cube = catch.entity
  cube.hits = (cube.hits or 0) + 1
  if catch.early or cube.hits >= (cube.hits_needed or 1) then
    return true
  end
  cube.vy = 0
  -- It may have crossed the line since the last tick, and must not now stop short of it.
  cube.y = math.max(cube.y, mode.rules().midline)
  cube.hit_at = cube.age
  emit("lock_hit", { time = catch.time, x = cube.x, y = cube.y, hits = cube.hits })
  return false
end

return lock
