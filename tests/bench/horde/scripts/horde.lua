-- What the three ways share: the hero, and the enemies that come and go.

local COUNT = 2000
local REPLACED_A_TICK = 5

local horde = {}

---Pixels a second, for each pixel by which two enemies overlap.
horde.PUSH = 20

---@param sorts string[]
local function spawn(sorts)
  local data = scene.data()
  data.spawned = data.spawned + 1
  local n = data.spawned
  world.spawn(
    sorts[n % #sorts + 1],
    { x = n * 0.7548776662 % 1 * 1280, y = n * 0.5698402910 % 1 * 720, health = 10 }
  )
end

---@param sorts string[]
function horde.start(sorts)
  local data = scene.data()
  data.hero = world.spawn("hero")
  data.time = 0
  data.spawned = 0
  for _ = 1, COUNT do
    spawn(sorts)
  end
end

---@param sorts string[]
---@param dt number
---@return number x Where the hero is.
---@return number y
function horde.tick(sorts, dt)
  for _ = 1, REPLACED_A_TICK do
    world.remove(world.first("enemy") --[[@as Entity]])
    spawn(sorts)
  end
  local data = scene.data()
  data.time = data.time + dt
  data.hero.x, data.hero.y = 640 + 200 * math.cos(data.time), 360 + 200 * math.sin(data.time)
  return data.hero.x, data.hero.y
end

return horde
