-- What makes the ring a padlock: a shackle, and a pin for each dot. Drawn round the ring's centre.

local dial = require("view.dial")
local dot = require("view.dot")
local levels = require("internal.levels")
local palette = require("view.palette")

-- These follow art/shackle.svg, in pixels.
local SHACKLE_WIDTH, SHACKLE_HEIGHT = 300, 260
local SHACKLE_Y = -220
local HINGE_X = 105
local DRAWN_FOR_EDGE = 219

local LIFT, LIFT_TIME = 30, 0.18
local SWING_DELAY, SWING_TIME = 0.16, 0.4
local TUG, TUG_TIME = 12, 0.45
local RAYS = 14
local PIN_GAP = 4 -- degrees

local lock = {}

---Light that pours from an open lock.
---@param age number Seconds since it opened.
---@param color string
local function draw_rays(age, color)
  local reach = 820 * tween.ease("out_cubic", age / 0.8)
  local half_width = 90 / RAYS
  for ray = 1, RAYS do
    local angle = ray * 360 / RAYS + 6 * age
    local x1, y1 = dial.point(angle - half_width, reach)
    local x2, y2 = dial.point(angle + half_width, reach)
    draw.polygon({ 0, 0, x1, y1, x2, y2 }, { color = color, alpha = 0.07, blend = "add" })
  end
end

---@param lift number Pixels.
---@param swing number Degrees round its long leg.
---@param color string
local function draw_shackle(lift, swing, color)
  local _, outer = dial.edges()
  local across = math.cos(math.rad(swing))
  draw.group({ scale = outer / DRAWN_FOR_EDGE }, function()
    draw.sprite("shackle", HINGE_X * (1 - across), SHACKLE_Y - lift, {
      color = draw.mix(color, "white", 0.3),
      width = SHACKLE_WIDTH * math.max(0.1, math.abs(across)),
      height = SHACKLE_HEIGHT,
      flip_x = across < 0,
    })
  end)
end

local function draw_pins()
  local _, outer = dial.edges()
  local done, needed = levels.progress()
  local step = 360 / needed
  local gap = math.min(PIN_GAP, step / 3)
  for pin = 1, needed do
    local from = (pin - 1) * step - 90
    local style = pin <= done and { color = "perfect", width = 8 }
      or { color = "white", alpha = 0.45, width = 3 }
    draw.arc(0, 0, outer + 18, from + gap / 2, from + step - gap / 2, style)
  end
end

---@param age number Seconds since the lock opened.
local function draw_cheer(age)
  local grown = tween.ease("out_back", age * 4)
  draw.group({ scale = grown }, function()
    local angle = 9 * math.sin(age * 5)
    dot.draw(0, -30, age, { color = palette.of(state.level).dot, mood = "happy", scale = 1.5, angle = angle })
    draw.text(tr("opened"), 0, 36, { color = "perfect", size = 36, weight = 800, align = "center" })
  end)
end

---Paints the whole padlock. Once the game is over, the shackle springs open, or is tugged in vain.
---@param color string
---@param pulse number From 0 to 1: how much a hit lights it up.
---@param now number On the game's clock.
function lock.draw(color, pulse, now)
  local age = state.ended_at and math.max(0, now - state.ended_at) or 0
  if levels.is_lock_open() then
    local lift = LIFT * tween.ease("out_back", age / LIFT_TIME)
    draw_rays(age, color)
    draw_shackle(lift, 180 * tween.ease("out_cubic", (age - SWING_DELAY) / SWING_TIME), color)
  else
    local tug = math.abs(math.sin(age * 22)) * math.max(0, 1 - age / TUG_TIME)
    color = draw.mix(color, "hurt", tween.ease("out_cubic", age / TUG_TIME))
    draw_shackle(TUG * tug, 0, color)
  end
  dial.ring(color, pulse)
  draw_pins()
  if levels.is_lock_open() then
    draw_cheer(age)
  end
end

return lock
