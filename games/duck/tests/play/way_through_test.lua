-- Checks the promise from the outside. From the obstacles' colliders and places, it works out every height that a duck
-- could have reached unharmed, if it only climbed and sank, at half its speed, and were half as big again.

local CELL = 8 -- pixels
local STEP = 0.1 -- seconds
local SECONDS = 10

local function half_size(obstacle)
  local collider = obstacle.collider
  local size = collider.radius and 2 * collider.radius or collider.size or obstacle.size
  return (type(size) == "table" and size[1] or size) / 2, (type(size) == "table" and size[2] or size) / 2
end

---The cells within `cells` of one that is in `reachable`.
local function spread(reachable, cells, first, last)
  local wider = {}
  for cell in pairs(reachable) do
    for other = math.max(first, cell - cells), math.min(last, cell + cells) do
      wider[other] = true
    end
  end
  return wider
end

local function expect_way_through(game, defs, name)
  local duck, x = defs.ducks["duck:player"], 1000
  local radius, cells = duck.collider.radius * 1.5, math.floor(duck.speed / 2 * STEP / CELL)
  local first, last = math.ceil(duck.margin / CELL), math.floor((650 - duck.margin) / CELL)
  local reachable, blocked = { [math.floor(duck.y / CELL)] = true }, 0
  for step = 1, SECONDS / STEP do
    game.wait(STEP)
    reachable = spread(reachable, cells, first, last)
    local look = game.look()
    for _, entity in ipairs(look.entities) do
      local obstacle = defs.obstacles[entity.def]
      if obstacle then
        local width, height = half_size(obstacle)
        local y = entity.y + obstacle.collider.offset[2]
        if math.abs(entity.x - x) < width + radius + look.state.duck.speed * STEP / 2 then
          blocked = blocked + 1
          for cell = math.floor((y - height - radius) / CELL), math.ceil((y + height + radius) / CELL) do
            reachable[cell] = nil
          end
        end
      end
    end
    expect.truthy(next(reachable), ("%s: trapped after %g s"):format(name, step * STEP))
  end
  expect.truthy(blocked > 15, name .. ": too few obstacles to tell")
end

test("5.1 there is always a way through, on every level and difficulty, also on the hardest lap", function()
  local mods = { "tests/play/mods/obstacles_only", "tests/play/mods/sturdy" }
  local defs = launch({ mods = mods }).defs()
  local seed = 0
  for start in pairs(defs.starts) do
    for _ = 1, start:find("^obstacles_only:") and 3 or 0 do
      seed = seed + 1
      expect_way_through(
        launch({ seed = seed, start = start, mods = mods }),
        defs,
        start .. ", seed " .. seed
      )
    end
  end
  expect.equal(seed, 24)
end)
