-- The dot: a round little character that watches the bar come. Its face is laid out for a radius of 40, and scaled.

local def_scripts = require("base:def_scripts")
local dots = require("internal.dots")
local mode = require("mode")

local FACE_RADIUS = 40
local BODY_SIZE = 120
---A face is smaller on a `body`, which has less room for it than a disc.
local BODY_FACE_SCALE = 0.8
local BLINK_EVERY, BLINK_TIME = 3.1, 0.12

---@alias DotMood "calm"|"eager"|"happy"|"sad"

---@class DotLook
---@field color string
---@field mood DotMood
---@field def? string The kind of dot.
---@field watching? number[] The point that its eyes follow.
---@field scale? number
---@field alpha? number
---@field angle? number
---@field heading? number Where it is on the ring, for a body that `turns`.
---@field is_anticlockwise? boolean The way that the bar comes to it.
---@field is_bare? boolean It has been knocked out of its `body`.
---@field glows? boolean False leaves out the glow, which a small canvas would cut off.

local dot = {}

---@param color string
local function draw_disc(color)
  draw.circle(0, 0, FACE_RADIUS, {
    color = draw.mix(color, "white", 0.45),
    to_color = draw.mix(color, "hurt", 0.16),
    outline_width = 2,
    outline_color = draw.mix(color, "white", 0.7),
  })
  draw.ellipse(-17, -24, 9, 4.5, { color = "white", alpha = 0.7, angle = -35 })
end

---@param def table
---@param look DotLook
local function draw_body(def, look)
  draw.sprite(def.body, 0, 0, {
    width = BODY_SIZE,
    angle = def.turns and look.heading or 0,
    flip_x = def.turns and look.is_anticlockwise or false,
  })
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

---@param mood string
---@param blinking boolean
local function draw_face(mood, blinking)
  for side = -1, 1, 2 do
    draw.ellipse(side * 22, 8, 6, 4, { color = "hurt", alpha = 0.35, blur = 1.5 })
    draw_eye(side * 13, mood, blinking)
  end
  draw_mouth(mood)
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
  local def = dots.definition(look.def)
  local has_body = def.body ~= nil and not look.is_bare
  local scale = (look.scale or 1) * def.size * mode.rules().dot_radius / FACE_RADIUS

  draw.group({ x = x, y = y, scale = scale, alpha = look.alpha, angle = look.angle }, function()
    if look.glows ~= false then
      local alpha = (def.sprite or has_body) and 0.25 or 0.5
      draw.circle(0, 0, FACE_RADIUS + 6, { color = look.color, blur = 22, alpha = alpha, blend = "add" })
    end
    if def.sprite then
      draw.sprite(def.sprite, 0, 0, { width = 2 * FACE_RADIUS })
    else
      if has_body then
        draw_body(def, look)
      else
        draw_disc(look.color)
      end
      local face_scale = has_body and BODY_FACE_SCALE or 1
      draw.group({ x = gaze_x * face_scale, y = gaze_y * face_scale, scale = face_scale }, function()
        draw_face(look.mood, blinking)
      end)
    end
    def_scripts.call(def, "dots", "draw", now)
  end)
end

return dot
