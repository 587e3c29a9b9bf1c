-- What a hit, a miss or a new level leaves on the ring for a moment. Drawn round the ring's centre.

local dial = require("view.dial")
local dot = require("view.dot")
local dots = require("internal.dots")
local mode = require("mode")
local settings = require("base:settings")

local marks = {}

---How far through its time a mark is, from 0 to 1.
---@param mark Mark
---@param now number
---@return number
local function progress(mark, now)
  return math.clamp((now - mark.time) / defs.feel.main.mark_time, 0, 1)
end

---A ring that spreads and thins.
---@param x number
---@param y number
---@param from number
---@param to number
---@param color string
---@param t number
local function ripple(x, y, from, to, color, t)
  draw.arc(x, y, math.lerp(from, to, tween.ease("out_cubic", t)), 0, 360, {
    color = color,
    width = 8 * (1 - t) ^ 2 + 0.5,
    alpha = 1 - t * t,
  })
end

---@type table<string, fun(mark: Mark, t: number, now: number)>
local painters = {}

-- The dot leaps clear of the track at once, so that it is never taken for the next one.
function painters.hit(mark, t, now)
  local radius, _, outer = mode.rules().dot_radius, dial.edges()
  local x, y = dial.point(mark.angle)
  ripple(x, y, radius, radius * 3, mark.color, t)
  if mark.perfect then
    ripple(x, y, radius, radius * 4.5, "perfect", t)
  end
  local leap = tween.ease("out_cubic", t)
  x, y = dial.point(mark.angle, math.lerp(mode.rules().ring_radius, outer + radius * 1.4, leap))
  dot.draw(x, y, now, {
    def = mark.def,
    color = mark.color,
    mood = "happy",
    is_bare = dots.definition(mark.def).knocks > 0,
    scale = (1.15 - 0.45 * leap) * (1 - tween.ease("in_cubic", t)),
    angle = 25 * math.sin(t * 9),
  })
end

-- A knock or a grab, after which the dot is still on the ring.
function painters.step(mark, t)
  local radius = mode.rules().dot_radius
  local x, y = dial.point(mark.angle)
  ripple(x, y, radius, radius * 2, mark.color, t)
end

function painters.avoided(mark, t, now)
  local x, y = dial.point(mark.angle)
  local scale = 1 - tween.ease("out_cubic", t * 1.5)
  ripple(x, y, 30, 70, "white", t)
  dot.draw(x, y, now, { def = mark.def, color = mark.color, mood = "sad", scale = scale, angle = 200 * t })
end

function painters.missed(mark, t)
  local x, y = dial.point(mark.angle)
  local arm = 18 * tween.ease("out_back", t * 4)
  local stroke = { color = "hurt", width = 9, alpha = 1 - t * t }
  draw.line(x - arm, y - arm, x + arm, y + arm, stroke)
  draw.line(x - arm, y + arm, x + arm, y - arm, stroke)
  ripple(x, y, 45, 110, "hurt", t)
end

function painters.passed(mark, t, now)
  local x, y = dial.point(mark.angle)
  ripple(x, y, 40, 100, "hurt", t)
  -- The dot that ends a game stays on the ring, to show how near the bar was.
  if mark.time == state.ended_at then
    return
  end
  dot.draw(x, y + 260 * t * t, now, {
    def = mark.def,
    color = draw.mix(mark.color, "gloom", math.min(1, t * 8)),
    mood = "sad",
    scale = (1 - 0.3 * tween.ease("out_cubic", t * 3)) * (1 - tween.ease("in_cubic", t)),
    angle = 40 * t,
  })
end

function painters.level(mark, t)
  local _, outer = dial.edges()
  ripple(0, 0, outer, outer * 1.7, mark.color, t)
end

painters.opened = painters.level

---@param list Mark[]
---@param now number
function marks.draw(list, now)
  for _, mark in ipairs(list) do
    local t = progress(mark, now)
    if t < 1 then
      painters[mark.kind](mark, t, now)
    end
  end
end

---How brightly the scene flashes, from 0 to 1. The player can turn flashes off.
---@param list Mark[]
---@param now number
---@return number pulse For a hit.
---@return number pain For a lost life.
function marks.flashes(list, now)
  local pulse, pain = 0, 0
  if settings.get("tap-the-dot:flashes") then
    for _, mark in ipairs(list) do
      local t = progress(mark, now)
      if mark.kind == "missed" or mark.kind == "passed" then
        pain = 1 - tween.ease("in_cubic", t * 1.8)
      else
        pulse = (1 - t) ^ 3
      end
    end
  end
  return pulse, pain
end

return marks
