-- What is painted over a flight: streaks of speed, the sting of a hit, banners, and the keys at the start.

local keys = require("internal.play.keys")
local stage = require("internal.play.stage")

local LAYER = 20
local STREAKS = 14
local STING_TIME, STING_DEPTH = 0.5, 110
local BANNER_Y, BANNER_EASE = 210, 0.35

local overlays = {}

---@param now number
local function draw_streaks(now)
  local width = system.size()
  for index = 1, STREAKS do
    local x = width + 200 - (now * (1700 + index * 60) + index * 531) % (width + 400)
    local y = index * 0.618 % 1 * defs.rules.main.ground
    draw.line(x, y, x + 170, y, { alpha = 0.5, width = 3, layer = -12 })
  end
end

---@param age number Seconds since the hit.
local function draw_sting(age)
  local width, height = system.size()
  local function edge(x, y, across, down, gradient)
    local alpha = 1 - age / STING_TIME
    draw.rect(
      x,
      y,
      across,
      down,
      { color = "#ff2d5590", to_color = "#ff2d5500", gradient = gradient, alpha = alpha }
    )
  end
  edge(0, 0, width, STING_DEPTH, 90)
  edge(0, height - STING_DEPTH, width, STING_DEPTH, 270)
  edge(0, 0, STING_DEPTH, height, 0)
  edge(width - STING_DEPTH, 0, STING_DEPTH, height, 180)
end

---@param text string
---@param y number
---@param size number
---@param color string
local function line(text, y, size, color)
  draw.text(text, 0, y, {
    size = size,
    weight = 900,
    spacing = 1.5,
    color = color,
    align = "center",
    valign = "middle",
    outline_width = 2 + size / 14,
    outline_color = "hud_ink",
  })
end

---@return string? heading
---@return string title
---@return string color
local function banner_words()
  local level = defs.levels[state.level_id]
  local number = tr("hud_level", { level = state.level })
  if state.phase == "flying" then
    return number, level.name or "", "hud_paper"
  elseif state.phase == "boss_ahead" and level.boss then
    return tr("hud_boss_ahead"), defs.bosses[level.boss].name or "", "hud_danger"
  end
  return state.phase == "cleared" and number or nil, tr("hud_cleared"), "hud_gold"
end

---@param age number Seconds since the phase began.
local function draw_banner(age)
  local left = defs.feel.main.banner_time - age
  local heading, title, color = banner_words()
  if heading and left > 0 then
    local scale, alpha = tween.ease("out_back", age / BANNER_EASE), math.min(1, left / BANNER_EASE)
    draw.group(
      { x = system.size() / 2, y = BANNER_Y - 30 * (1 - alpha), scale = scale, alpha = alpha },
      function()
        line(heading, -52, 28, color == "hud_gold" and "hud_paper" or "hud_gold")
        line(title, 0, 62, color)
      end
    )
  end
end

---@param left number Seconds until it has gone.
local function draw_hint(left)
  local names = {}
  for _, action in ipairs({ "up", "left", "down", "right", "shoot" }) do
    names[action] = keys.name("duck:" .. action)
  end
  draw.group({ x = system.size() / 2, alpha = math.min(1, left) }, function()
    line(tr("hud_how_to_play", names), defs.rules.main.ground + 34, 22, "hud_paper")
  end)
end

---@param now number
function overlays.draw(now)
  local hurt_time, hint_left = stage.duck().hurt_time, defs.feel.main.hint_time - now
  if state.boost.pace > 1 then
    draw_streaks(now)
  end
  draw.group({ layer = LAYER, fixed = true }, function()
    if hurt_time and now - hurt_time < STING_TIME then
      draw_sting(math.max(0, now - hurt_time))
    end
    if state.hearts > 0 then
      draw_banner(now - state.phase_time)
    end
    if hint_left > 0 then
      draw_hint(hint_left)
    end
  end)
end

return overlays
