-- The Lua of tests/bench/love/horde.lua.

local horde = require("horde")

local SORTS = { "imp", "bat", "slime", "skull", "ogre" }
local PUSH = horde.PUSH
-- No two enemies touch from farther apart than this.
local CELL = 20
-- Two cells on each side hold what has been pushed over an edge, and its neighbours.
local COLUMNS, ROWS = 1280 / CELL + 4, 720 / CELL + 4

---@param x number
---@param y number
---@return integer
local function cell_at(x, y)
  return (math.floor(y / CELL) + 2) * COLUMNS + math.floor(x / CELL) + 3
end

-- It is filled afresh in every tick, so it is no part of the game's state.
local grid = { cells = {}, counts = {} }
for i = 1, COLUMNS * ROWS do
  grid.cells[i], grid.counts[i] = {}, 0
end

---@type Scene
local scripted = {}

function scripted.enter()
  horde.start(SORTS)
end

function scripted.tick(dt)
  local hero_x, hero_y = horde.tick(SORTS, dt)
  local enemies = world.all("enemy")
  local counts, cells = grid.counts, grid.cells
  for i = 1, #counts do
    counts[i] = 0
  end
  for i = 1, #enemies do
    local enemy = enemies[i]
    local cell = cell_at(enemy.x, enemy.y)
    local count = counts[cell] + 1
    counts[cell] = count
    cells[cell][count] = enemy
  end

  for i = 1, #enemies do
    local enemy = enemies[i]
    local x, y, r = enemy.x, enemy.y, enemy.r
    local dx, dy = hero_x - x, hero_y - y
    local speed = enemy.pace / math.max(math.sqrt(dx * dx + dy * dy), 1e-9)
    local vx, vy = dx * speed, dy * speed
    local own = cell_at(x, y)
    for row = own - COLUMNS, own + COLUMNS, COLUMNS do
      for cell = row - 1, row + 1 do
        local others = cells[cell]
        for j = 1, counts[cell] do
          local other = others[j]
          local ox, oy = x - other.x, y - other.y
          local square = ox * ox + oy * oy
          if square < CELL * CELL and square > 0 then
            local distance = math.sqrt(square)
            local overlap = r + other.r - distance
            if overlap > 0 then
              local push = PUSH * overlap / distance
              vx, vy = vx + ox * push, vy + oy * push
            end
          end
        end
      end
    end
    enemy.vx, enemy.vy = vx, vy
    enemy.flip_x = dx < 0
    enemy.layer = y
  end
end

return scripted
