-- A grid finds the neighbours, and an insertion sort keeps the order of drawing, which changes little in a tick.

local COUNT = 2000
local REPLACED_A_TICK = 5
local PUSH = 20
local FPS = 8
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

local SORTS = {}
for row = 0, 4 do
  local frames = {}
  for column = 0, 3 do
    frames[column + 1] = love.graphics.newQuad(column * 16, row * 16, 16, 16, 64, 80)
  end
  SORTS[row + 1] = { r = 6 + row, pace = 50 - 5 * row, frames = frames }
end

local grid = { cells = {}, counts = {} }
for i = 1, COLUMNS * ROWS do
  grid.cells[i], grid.counts[i] = {}, 0
end

-- Oldest first, and from the top of the screen.
local enemies, drawn = {}, {}
local time, spawned = 0, 0

local function spawn()
  spawned = spawned + 1
  local sort = SORTS[spawned % #SORTS + 1]
  -- Copies of its sort's numbers are quicker to read than a metatable.
  local enemy = {
    x = spawned * 0.7548776662 % 1 * 1280,
    y = spawned * 0.5698402910 % 1 * 720,
    vx = 0,
    vy = 0,
    r = sort.r,
    pace = sort.pace,
    frames = sort.frames,
    born = time,
    health = 10,
    flip_x = false,
    gone = false,
  }
  enemies[#enemies + 1] = enemy
  drawn[#drawn + 1] = enemy
end

for _ = 1, COUNT do
  spawn()
end

local function steer(hero_x, hero_y)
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
  end
end

local function sort_drawn()
  local count = 0
  for i = 1, #drawn do
    local enemy = drawn[i]
    drawn[i] = nil
    if not enemy.gone then
      local place, y = count, enemy.y
      while place > 0 and drawn[place].y > y do
        drawn[place + 1] = drawn[place]
        place = place - 1
      end
      drawn[place + 1] = enemy
      count = count + 1
    end
  end
end

local workload = { image = "enemies.png", count = COUNT }

function workload.tick(dt)
  for _ = 1, REPLACED_A_TICK do
    table.remove(enemies, 1).gone = true
    spawn()
  end
  time = time + dt
  steer(640 + 200 * math.cos(time), 360 + 200 * math.sin(time))
  for i = 1, #enemies do
    local enemy = enemies[i]
    enemy.x, enemy.y = enemy.x + enemy.vx * dt, enemy.y + enemy.vy * dt
  end
  sort_drawn()
end

function workload.fill(batch)
  for i = 1, #drawn do
    local enemy = drawn[i]
    local frame = enemy.frames[math.floor((time - enemy.born) * FPS) % 4 + 1]
    batch:add(frame, enemy.x, enemy.y, 0, enemy.flip_x and -1 or 1, 1, 8, 8)
  end
end

return workload
