-- The ring and the bar, drawn round the origin. Angles here are the game's: degrees clockwise from the top.

local mode = require("mode")

local TRACK_MARGIN = 8
local BAR_OVERHANG = 12
local TICKS = 60
local SLICE_DEGREES = 0.75

local dial = {}

---Where the present game's ring is on the screen.
---@return number x
---@return number y
function dial.center()
  local center = state.lock and defs.feel.main.lock_center or defs.feel.main.center
  return center[1], center[2]
end

---The point at an angle on the ring, or on another circle round the same centre.
---@param angle number
---@param radius? number
---@return number x
---@return number y
function dial.point(angle, radius)
  radius = radius or mode.rules().ring_radius
  return radius * math.sin(math.rad(angle)), -radius * math.cos(math.rad(angle))
end

---The radii of the track's two edges.
---@return number inner
---@return number outer
function dial.edges()
  local rules = mode.rules()
  local half = rules.dot_radius + TRACK_MARGIN
  return rules.ring_radius - half, rules.ring_radius + half
end

---A disc edged with neon: a bright core in its own glow.
---@param radius number
---@param fill string
---@param color string
---@param width number
---@param glow number
local function neon_disc(radius, fill, color, width, glow)
  local core = draw.mix(color, "white", 0.45)
  draw.circle(0, 0, radius + width / 2, { color = fill, outline_width = width, outline_color = core })
  draw.arc(
    0,
    0,
    radius,
    0,
    360,
    { color = color, width = width * 4, blur = width * 5, alpha = glow, blend = "add" }
  )
end

---@param color string
---@param pulse number From 0 to 1: how much a hit lights it up.
function dial.ring(color, pulse)
  local inner, outer = dial.edges()
  neon_disc(outer, draw.mix("track", color, 0.07 + 0.08 * pulse), color, 4, 0.45 + 0.5 * pulse)
  neon_disc(inner, "ink", color, 2.5, 0.3 + 0.5 * pulse)
end

---The scale round the outside of the ring.
---@param color string
---@param pulse number
function dial.ticks(color, pulse)
  local _, outer = dial.edges()
  for tick = 0, TICKS - 1 do
    local major = tick % 5 == 0
    local x1, y1 = dial.point(tick * 360 / TICKS, outer + 16)
    local x2, y2 = dial.point(tick * 360 / TICKS, outer + (major and 27 or 21) + 8 * pulse)
    draw.line(x1, y1, x2, y2, { color = color, width = 2, alpha = major and 0.6 or 0.25 })
  end
end

---Slices of the track behind the bar, each fainter than the last.
---@param angle number
---@param length number
---@param color string
local function afterglow(angle, length, color)
  local inner, outer = dial.edges()
  local slices = math.ceil(math.abs(length) / SLICE_DEGREES)
  for slice = 1, slices do
    local near, far = angle - length * (slice - 1) / slices, angle - length * slice / slices
    local x1, y1 = dial.point(near, inner)
    local x2, y2 = dial.point(near, outer)
    local x3, y3 = dial.point(far, outer)
    local x4, y4 = dial.point(far, inner)
    local alpha = 0.62 * (1 - (slice - 0.5) / slices) ^ 1.6
    draw.polygon({ x1, y1, x2, y2, x3, y3, x4, y4 }, { color = color, alpha = alpha, blend = "add" })
  end
end

---@param angle number
---@param trail number Degrees of afterglow behind it: negative when it moves anticlockwise.
---@param color string
function dial.bar(angle, trail, color)
  local inner, outer = dial.edges()
  local width = mode.rules().bar_width
  afterglow(angle, trail, color)
  local x1, y1 = dial.point(angle, inner - BAR_OVERHANG + width / 2)
  local x2, y2 = dial.point(angle, outer + BAR_OVERHANG - width / 2)
  draw.line(x1, y1, x2, y2, { color = color, width = width * 1.8, blur = 16, alpha = 0.8, blend = "add" })
  draw.line(x1, y1, x2, y2, { color = "white", width = width })
end

return dial
