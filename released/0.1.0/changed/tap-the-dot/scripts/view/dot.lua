-- The dot: a round little character that watches the bar come. Its face is laid out for a radius of 40, and scaled.

local FACE_RADIUS = 40
local BLINK_EVERY, BLINK_TIME = 3.1, 0.12

---@class DotLook
---@field color string
---@field mood "calm"|"eager"|"happy"|"sad"
---@field watching? number[] The point that its eyes follow.
---@field scale? number
---@field alpha? number
---@field angle? number

local dot = {}

---@param color string
local function draw_body(color)
  draw.circle(0, 0, FACE_RADIUS + 6, { color = color, blur = 22, alpha = 0.5, blend = "add" })
  draw.circle(0, 0, FACE_RADIUS, {
    color = draw.mix(color, "white", 0.45),
    to_color = draw.mix(color, "hurt", 0.16),
    outline_width = 2,
    outline_color = draw.mix(color, "white", 0.7),
  })
  draw.ellipse(-17, -24, 9, 4.5, { color = "white", alpha = 0.7, angle = -35 })
end

---@param x number
---@param mood string
---@param blinking boolean
local function draw_eye(x, mood, blinking)
  local stroke = { color = "ink", width = 3.5, round = true }
  if mood == "happy" then
    draw.arc(x, -1, 6, 200, 340, stroke)
  elseif mood == "sad" or blinking then
    draw.arc(x, -7, 6, 25, 155, stroke)
  else
    local size = mood == "eager" and 1.2 or 1
    draw.ellipse(x, -4, 5 * size, 7 * size, { color = "ink" })
    draw.circle(x - 1.5, -7, 2 * size, { color = "white" })
  end
end

---@param mood string
local function draw_mouth(mood)
  local stroke = { color = "ink", width = 3.5, round = true }
  if mood == "eager" then
    draw.ellipse(0, 14, 5, 6.5, { color = "ink" })
  elseif mood == "happy" then
    draw.arc(0, 8, 5.5, 0, 180, { color = "ink", width = 11 })
  elseif mood == "sad" then
    draw.arc(0, 20, 8, 215, 325, stroke)
  else
    draw.arc(0, 6, 8, 35, 145, stroke)
  end
end

---@param x number
---@param y number
---@param now number
---@param look DotLook
function dot.draw(x, y, now, look)
  local gaze_x, gaze_y = 0, 0
  if look.watching then
    local dx, dy = look.watching[1] - x, look.watching[2] - y
    local distance = math.max(FACE_RADIUS, math.sqrt(dx * dx + dy * dy))
    gaze_x, gaze_y = 7 * dx / distance, 6 * dy / distance
  end
  local blinking = look.mood == "calm" and now % BLINK_EVERY > BLINK_EVERY - BLINK_TIME
  local scale = (look.scale or 1) * defs.rules.main.dot_radius / FACE_RADIUS

  draw.group({ x = x, y = y, scale = scale, alpha = look.alpha, angle = look.angle }, function()
    draw_body(look.color)
    draw.group({ x = gaze_x, y = gaze_y }, function()
      for side = -1, 1, 2 do
        draw.ellipse(side * 22, 8, 6, 4, { color = "hurt", alpha = 0.35, blur = 1.5 })
        draw_eye(side * 13, look.mood, blinking)
      end
      draw_mouth(look.mood)
    end)
  end)
end

return dot
