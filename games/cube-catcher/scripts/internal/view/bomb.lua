-- Paints a bomb. Its face is smug until the pointer comes close, and then it panics.

---How near the pointer scares a bomb of the usual size, in pixels.
local SCARE_DISTANCE = 130
local FUSE_X, FUSE_Y = 25, -66

local bomb = {}

---@param side integer -1 for the left eye, 1 for the right.
---@param gaze number Radians.
---@param scared boolean
local function eye(side, gaze, scared)
  local x, y = side * 14, -3
  draw.ellipse(x, y, scared and 11 or 10, scared and 14 or 10.5, { color = "paper" })
  draw.circle(x + 4 * math.cos(gaze), y + 4 * math.sin(gaze), scared and 3 or 5, { color = "ink" })
  if scared then
    draw.line(side * 8, -25, side * 23, -19, { color = "flame", width = 4 })
  else
    draw.line(side * 4, -10, side * 24, -17, { color = "flame", width = 5.5 })
  end
end

---@param scared boolean
local function mouth(scared)
  if scared then
    draw.ellipse(0, 22, 7, 9, { color = "coral", outline_width = 2, outline_color = "paper" })
  else
    draw.arc(0, 4, 19, 45, 125, { color = "paper", width = 4, round = true })
  end
end

---@param x number
---@param y number
---@param look { scale: number, angle: number, time: number }
function bomb.draw(x, y, look)
  local pointer_x, pointer_y = input.pointer()
  local dx, dy = pointer_x - x, pointer_y - y
  local scared = math.sqrt(dx * dx + dy * dy) < SCARE_DISTANCE * look.scale
  local gaze = math.atan2(dy, dx) - math.rad(look.angle)
  local tremble = scared and 1.5 * math.sin(look.time * 70) or 0
  draw.group({ x = x + tremble, y = y, scale = look.scale, angle = look.angle }, function()
    draw.sprite("bomb", 0, 0)
    eye(-1, gaze, scared)
    eye(1, gaze, scared)
    mouth(scared)
    local flare = 12 + 3 * math.sin(look.time * 31)
    draw.circle(FUSE_X, FUSE_Y, flare, { color = "flame", blur = 10, alpha = 0.7 })
    draw.star(FUSE_X, FUSE_Y, flare, { color = "coral", points = 7, angle = look.time * 300 })
    draw.star(FUSE_X, FUSE_Y, flare * 0.7, { color = "#fff3b0", points = 6, angle = look.time * -400 })
  end)
end

return bomb
