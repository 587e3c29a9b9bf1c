-- The map, and the one camera that the heroes share.

local view = {}

local WIDTH, HEIGHT = system.size()
local FOLLOW_RATE = 6
local HERO_MARGIN = 24 -- Pixels, which keep a hero clear of the HUD.

---Spawns the map, and looks at its middle.
function view.open()
  local map = world.spawn("moor")
  local size = world.map(map)
  scene.data().map_size = { width = size.width, height = size.height }
  camera.set({ x = size.width / 2, y = size.height / 2 })
end

---Moves towards the point between the heroes, as far as the map goes.
---@param dt number
function view.follow(dt)
  local heroes = world.all("hero")
  if #heroes == 0 then
    return
  end
  local x, y = 0, 0
  for _, hero in ipairs(heroes) do
    x = x + hero.x / #heroes
    y = y + hero.y / #heroes
  end
  local size = scene.data().map_size
  local now = camera.get()
  camera.set({
    x = math.clamp(math.lerp(now.x, x, FOLLOW_RATE * dt), WIDTH / 2, size.width - WIDTH / 2),
    y = math.clamp(math.lerp(now.y, y, FOLLOW_RATE * dt), HEIGHT / 2, size.height - HEIGHT / 2),
  })
end

---Stops a hero from walking off the screen.
---@param hero Entity
function view.confine(hero)
  local x, y = camera.to_screen(hero.x, hero.y)
  if (x < HERO_MARGIN and hero.vx < 0) or (x > WIDTH - HERO_MARGIN and hero.vx > 0) then
    hero.vx = 0
  end
  if (y < HERO_MARGIN and hero.vy < 0) or (y > HEIGHT - HERO_MARGIN and hero.vy > 0) then
    hero.vy = 0
  end
end

---A random point of the world, just out of sight.
---@return number x, number y
function view.point_outside()
  local margin = math.random(10, 24)
  local is_first_side = math.random() < 0.5
  if math.random(WIDTH + HEIGHT) <= WIDTH then
    return camera.to_world(math.random(WIDTH), is_first_side and -margin or HEIGHT + margin)
  end
  return camera.to_world(is_first_side and -margin or WIDTH + margin, math.random(HEIGHT))
end

---A random point of the world that is in sight, but not near the middle.
---@param clearing number Pixels from the middle.
---@return number x, number y
function view.point_inside(clearing)
  local x, y
  repeat
    x, y = math.random(WIDTH), math.random(HEIGHT)
  until (x - WIDTH / 2) ^ 2 + (y - HEIGHT / 2) ^ 2 > clearing ^ 2
  return camera.to_world(x, y)
end

return view
