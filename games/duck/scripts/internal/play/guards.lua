-- The `guards` that a duck carries, each of which takes one hit in its place.

local guards = {}

---The guard to spend on a hit. One of last resort is kept for as long as another will do.
---@param duck Entity
---@param is_fatal boolean
---@return Entity?
local function find(duck, is_fatal)
  local last_resort = nil
  for _, guard in ipairs(world.all("guard")) do
    if guard.parent == duck and not guard.spent then
      if not guard.last_resort then
        return guard
      end
      last_resort = guard
    end
  end
  return is_fatal and last_resort or nil
end

---Spends a guard on a hit, if the duck has one for it.
---@param duck Entity
---@param is_fatal boolean The hit would take the last heart.
---@return boolean taken
function guards.take_hit(duck, is_fatal)
  local guard = find(duck, is_fatal)
  if not guard then
    return false
  end
  guard.spent, guard.visible = true, false
  duck.safe_until = duck.safe_until + guard.grace
  if guard.spawn then
    world.spawn(guard.spawn, { parent = duck })
  end
  if guard.particles then
    fx.burst(guard.particles, duck.x, duck.y, { scale = 2 })
  end
  if guard.sound then
    sound.play(guard.sound)
  end
  return true
end

---Call it when a level begins.
function guards.renew()
  for _, guard in ipairs(world.all("guard")) do
    if guard.renews then
      guard.spent, guard.visible = nil, true
    end
  end
end

return guards
