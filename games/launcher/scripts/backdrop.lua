-- The arcade behind the cards: stars over a lit floor that rolls towards the player.

local HORIZON = 0.62
local STARS = 60
local RAILS, RAIL_GAP = 13, 190
local TIES, TIES_A_SECOND = 9, 0.35

local backdrop = {}

---@param width number
---@param horizon number
---@param now number
local function draw_stars(width, horizon, now)
  for index = 1, STARS do
    -- Steps of two unrelated fractions scatter the stars evenly, with no state to keep.
    local x, y = (index * 0.618034 + index * index * 0.0137) % 1, (index * 0.754878 + 0.3) % 1
    local twinkle = 0.5 + 0.5 * math.sin(now * (0.7 + index % 5 * 0.3) + index)
    draw.circle(x * width, y * horizon, 0.8 + index % 3 * 0.35, { alpha = (0.2 + 0.5 * twinkle) * (1 - y) })
  end
end

---@param width number
---@param height number
---@param horizon number
---@param now number
---@param color string
local function draw_floor(width, height, horizon, now, color)
  draw.rect(0, horizon, width, height - horizon, { color = draw.mix("floor", color, 0.14), to_color = "sky" })
  for rail = -RAILS, RAILS do
    local spread = rail * RAIL_GAP
    draw.line(
      width / 2 + spread * 0.26,
      horizon,
      width / 2 + spread,
      height,
      { color = color, width = 1.5, alpha = 0.16 }
    )
  end
  for tie = 0, TIES - 1 do
    local near = (tie + now * TIES_A_SECOND % 1) / TIES
    draw.rect(
      0,
      math.lerp(horizon, height, near ^ 2.2),
      width,
      1.5,
      { color = color, alpha = 0.05 + 0.2 * near }
    )
  end
  draw.rect(-40, horizon - 5, width + 80, 10, { color = color, blur = 22, alpha = 0.5, blend = "add" })
  draw.rect(0, horizon - 1, width, 2, { color = color, alpha = 0.7 })
end

---@param color string What the room is lit with.
---@param now number
function backdrop.draw(color, now)
  local width, height = system.size()
  local horizon = height * HORIZON
  draw.background("sky", draw.mix("haze", color, 0.06))
  draw_stars(width, horizon, now)
  draw_floor(width, height, horizon, now, color)
end

return backdrop
