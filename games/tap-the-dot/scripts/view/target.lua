-- The dot that the bar is heading for, with what its kind puts on the track. Drawn round the ring's centre.

local dial = require("view.dial")
local dot = require("view.dot")
local dots = require("internal.dots")
local mode = require("mode")
local sweep = require("sweep")

local OVER_BAR = 3
local POP_TIME = 0.3
---Degrees of the bar's way over which a dot fades.
local FADE_DISTANCE = 25

local target = {}

---@return number pixels
local function radius()
  return mode.rules().dot_radius * dots.current().size
end

---The place where the next tap or release is due, at the size at which it is judged.
---@param angle number
---@param color string
---@param alpha number
local function draw_socket(angle, color, alpha)
  local x, y = dial.point(angle)
  draw.circle(x, y, radius(), {
    color = draw.mix("track", color, 0.2),
    outline_width = 4,
    outline_color = color,
    alpha = alpha,
  })
end

---The stretch of the ring along which a dot is held.
---@param from number
---@param degrees number Negative when anticlockwise.
---@param color string
local function draw_band(from, degrees, color)
  local first = math.min(from, from + degrees) - 90
  local style = { color = color, width = radius() * 0.7, alpha = 0.55, round = true }
  draw.arc(0, 0, mode.rules().ring_radius, first, first + math.abs(degrees), style)
end

---A pair of brackets on the track's edges, as wide as the dot that has faded between them.
---@param angle number
---@param color string
local function draw_edge_marks(angle, color)
  local half = math.deg(math.asin(math.min(1, radius() / mode.rules().ring_radius)))
  local inner, outer = dial.edges()
  for _, edge in ipairs({ inner + 7, outer - 8 }) do
    draw.arc(0, 0, edge, angle - half - 90, angle + half - 90, { color = color, width = 6 })
  end
end

---@param gap number Degrees until the bar touches the dot.
---@return DotMood
local function mood(gap)
  if state.phase == "over" then
    return "sad"
  end
  return gap < 2 * sweep.window() and state.phase == "moving" and "eager" or "calm"
end

---A dot that is held rides on the bar to its socket.
---@param now number
---@param color string
local function draw_held(now, color)
  local angle = sweep.dot_angle(now)
  draw_band(angle, math.sign(state.speed) * math.min(0, sweep.offset(now)), color)
  draw_socket(angle, color, 1)
  local x, y = dial.point(sweep.angle(now))
  draw.group({ layer = OVER_BAR }, function()
    dot.draw(x, y, now, { def = state.dot_def, color = color, mood = "happy", scale = 0.6, glows = false })
  end)
end

---@param now number
---@param color string
local function draw_waiting(now, color)
  local def = dots.current()
  local angle = sweep.dot_angle(now)
  local direction = math.sign(state.speed)
  local gap = -sweep.offset(now) - sweep.window()
  -- However fast the bar is, the dot has its true size by the time that they can touch.
  local grown = math.max((now - state.dot_time) / POP_TIME, 1 - gap / sweep.window())
  local alpha = 1

  if state.knocks_left > 0 then
    draw_socket(angle + direction * def.knock_distance, color, 0.4)
  elseif state.hold_left > 0 then
    draw_band(angle, direction * state.hold_left, color)
    draw_socket(angle + direction * state.hold_left, color, 1)
  end
  if def.vanish and state.phase ~= "over" then
    draw_edge_marks(angle, color)
    alpha = math.clamp((-sweep.offset(now) - def.vanish) / FADE_DISTANCE, 0, 1)
  end

  local x, y = dial.point(angle)
  dot.draw(x, y, now, {
    def = state.dot_def,
    color = color,
    scale = tween.ease("out_back", grown),
    alpha = alpha,
    watching = { dial.point(sweep.angle(now)) },
    mood = mood(gap),
    heading = angle,
    is_anticlockwise = direction < 0,
    is_bare = def.knocks > 0 and state.knocks_left == 0,
  })
end

---@param now number
---@param level_color string For a dot that has no colour of its own.
function target.draw(now, level_color)
  local color = dots.current().color or level_color
  if state.held_button then
    draw_held(now, color)
  else
    draw_waiting(now, color)
  end
end

return target
