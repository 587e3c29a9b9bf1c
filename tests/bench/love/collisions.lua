-- Each target is listed in every cell of a uniform grid from which a bullet could reach it.

local balls = require("balls")

local BULLETS, TARGETS = 5000, 500
local BULLET_RADIUS, TARGET_RADIUS = 2, 8
local REACH = BULLET_RADIUS + TARGET_RADIUS
local CELL = 32
-- A border of cells holds what has strayed over an edge.
local COLUMNS, ROWS = 1280 / CELL + 2, math.ceil(720 / CELL) + 2

local list = balls.new(BULLETS + TARGETS)
local workload = balls.workload(list)

local cells, counts = {}, {}
for i = 1, COLUMNS * ROWS do
  cells[i], counts[i] = {}, 0
end

local function line(place)
  return math.floor(place / CELL) + 1
end

function workload.tick(dt)
  for i = 1, #counts do
    counts[i] = 0
  end
  for i = BULLETS + 1, #list do
    local target = list[i]
    balls.bounce(target, TARGET_RADIUS, dt)
    for row = line(target.y - REACH), line(target.y + REACH) do
      for column = line(target.x - REACH), line(target.x + REACH) do
        local cell = row * COLUMNS + column + 1
        counts[cell] = counts[cell] + 1
        cells[cell][counts[cell]] = target
      end
    end
  end

  local overlaps = 0
  for i = 1, BULLETS do
    local bullet = list[i]
    balls.bounce(bullet, BULLET_RADIUS, dt)
    local cell = line(bullet.y) * COLUMNS + line(bullet.x) + 1
    local targets = cells[cell]
    for j = 1, counts[cell] do
      local dx, dy = targets[j].x - bullet.x, targets[j].y - bullet.y
      if dx * dx + dy * dy < REACH * REACH then
        overlaps = overlaps + 1
      end
    end
  end
  workload.overlaps = overlaps
end

return workload
