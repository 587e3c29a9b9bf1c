-- Where things are on the screen, and how they move.

local rules = require("rules")

local view = {}

local CELL, LEFT, BOTTOM, HAND_Y = 80, 360, 648, 104

---@param column integer
---@return number
local function x_of(column)
  return LEFT + (column - 0.5) * CELL
end

---@param row integer
---@return number
local function y_of(row)
  return BOTTOM - (row - 0.5) * CELL
end

---@param x number
---@return integer? column
function view.column_at(x)
  local column = math.floor((x - LEFT) / CELL) + 1
  return column >= 1 and column <= rules.COLUMNS and column or nil
end

function view.build()
  world.spawn("board")
  local chance = random.stream("sky")
  for _ = 1, 60 do
    local x = chance(0, 680)
    local star =
      world.spawn("star", { x = x < 340 and x or x + 600, y = chance(10, 640), scale = 0.4 + chance() })
    tween.to(star, { alpha = 0.1 }, 1 + 2 * chance(), { loop = "yoyo", ease = "in_out_sine" })
  end
end

---@param side four.Side
---@param column integer
---@return Entity disc A new one, held over the board.
function view.offer(side, column)
  local disc = world.spawn(side, { x = x_of(column), y = HAND_Y, scale = 0 })
  tween.to(disc, { scale = 1 }, 0.25, { ease = "out_back" })
  return disc
end

---@param disc Entity
---@param column integer
function view.aim(disc, column)
  tween.to(disc, { x = x_of(column) }, 0.12)
end

---@param disc Entity
---@param column integer
---@param row integer
---@return number seconds Until it is at rest.
function view.drop(disc, column, row)
  local seconds = math.sqrt(y_of(row) - HAND_Y) / 32
  tween.to(disc, { x = x_of(column) }, 0.04)
  tween.to(disc, { y = y_of(row) }, seconds, { ease = "out_bounce" })
  timer.after(seconds * 0.36, view.knock, disc) -- When that curve first reaches its end.
  return seconds
end

function view.knock()
  sound.play("land")
end

---@param disc Entity
function view.take_away(disc)
  local ghost = world.spawn("leaving", { x = disc.x, y = disc.y, sprite = disc.sprite })
  tween.to(ghost, { y = disc.y - 60, alpha = 0 }, 0.3)
  world.remove(disc)
end

---@param line { column: integer, row: integer }[]
---@param side four.Side
function view.celebrate(line, side)
  for place, cell in ipairs(line) do
    local x, y = x_of(cell.column), y_of(cell.row)
    local ring = world.spawn("ring", { x = x, y = y, scale = 0 })
    tween.to(ring, { scale = 1 }, 0.4, { ease = "out_back", delay = place * 0.08 })
    fx.burst("stars", x, y, { color = side })
  end
end

---@param column integer? The one to light up.
function view.draw(column)
  draw.background("#12113a", "#4a2f7d")
  draw.ellipse(640, 800, 900, 150, { color = "#1c1850", layer = -1 })
  draw.rect(310, 684, 660, 20, { color = "#0008", radius = 10, blur = 10, layer = -1 })
  draw.rect(LEFT, BOTTOM - 6 * CELL, 7 * CELL, 6 * CELL, { color = "#17153f", layer = -1 })
  if column then
    draw.rect(x_of(column) - CELL / 2, BOTTOM - 6 * CELL, CELL, 6 * CELL, { color = "#4b3fa0" })
  end
end

return view
