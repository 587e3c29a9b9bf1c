-- Paints the path of each threat that is about to come: a red lane of arrows, behind a warning sign.

local BEHIND_CUBES, OVER_CUBES = -2, 2
---Pixels.
local LANE_WIDTH, ARROW_PITCH = 84, 70
---Pixels from where a threat starts to its sign: clear of the readings along the top, or just inside the side.
local SIGN_DOWN, SIGN_ACROSS = 185, 115
---Pixels a second.
local ARROW_SPEED = 260
local OPEN_TIME = 0.2
---How much of the screen's height the lane of a falling threat takes.
local FALLING_SHARE = 0.7
local TINT, CLEAR = "#f01435a0", "#f0143500"

local warnings = {}

---Paints a lane that runs to the right from the origin.
---@param length number
---@param age number
---@param end_alpha number How much is left of it at its far end.
local function lane(length, age, end_alpha)
  local far = draw.mix(CLEAR, TINT, end_alpha)
  draw.rect(0, -LANE_WIDTH / 2, length, LANE_WIDTH, { color = TINT, to_color = far, gradient = 0 })
  for x = age * ARROW_SPEED % ARROW_PITCH, length, ARROW_PITCH do
    local arrow = { x, -22, x + 12, -22, x + 30, 0, x + 12, 22, x, 22, x + 18, 0 }
    draw.polygon(arrow, { color = "paper", alpha = 0.8 * math.lerp(1, end_alpha, x / length) })
  end
end

---@param x number
---@param y number
---@param scale number
local function sign(x, y, scale)
  draw.group({ x = x, y = y, scale = scale, layer = OVER_CUBES }, function()
    draw.star(0, 6, 50, { color = "paper", points = 3, inner = 0 })
    draw.star(
      0,
      6,
      44,
      { color = "alarm", points = 3, inner = 0, outline_width = 4, outline_color = "night" }
    )
    draw.line(0, -13, 0, 4, { color = "paper", width = 7 })
    draw.circle(0, 15, 4, { color = "paper" })
  end)
end

---@param coming ComingThreat
---@param now number
local function warning(coming, now)
  local width, height = system.size()
  local is_falling = coming.direction == 90
  local age = now - coming.announced_at
  local shown = math.clamp(math.min(age, coming.comes_at - now) / OPEN_TIME, 0, 1)
  local style = { x = coming.x, y = coming.y, angle = coming.direction, alpha = shown, layer = BEHIND_CUBES }
  draw.group(style, function()
    -- A falling threat's lane fades out, since the cubes of the wave before are still safe to catch down there.
    if is_falling then
      lane(height * FALLING_SHARE, age, 0)
    else
      lane(width + SIGN_ACROSS, age, 0.4)
    end
  end)
  local scale = tween.ease("out_back", shown) * (1 + 0.06 * math.sin(age * 14))
  if is_falling then
    sign(coming.x, coming.y + SIGN_DOWN, scale)
  else
    sign(coming.x + SIGN_ACROSS * math.cos(math.rad(coming.direction)), coming.y, scale)
  end
end

---@param now number
function warnings.draw(now)
  for _, coming in ipairs(state.warnings) do
    warning(coming, now)
  end
end

return warnings
