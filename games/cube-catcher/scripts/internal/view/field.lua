-- Paints what is fixed on the field of play: the midline, frost, the next bomb's place, announcements and the sight.

local bombs = require("internal.bombs")
local mode = require("mode")
local threats = require("internal.threats")

local BEHIND_CUBES, OVER_CUBES, OVER_EVERYTHING = -3, 2, 5
local DASH, DASH_GAP = 20, 12
---Just under the readings along the top.
local WARNING_Y = 102
---Seconds in which frost, or the gloom of a stun, comes and goes.
local FADE_TIME = 0.25
local ICICLE_PITCH = 40

local field = {}

local function midline()
  local y, width = mode.rules().midline, system.size()
  draw.rect(-DASH, y, width + 2 * DASH, 70, { color = "#fff6e438", to_color = "#fff6e400" })
  for x = DASH_GAP / 2, width, DASH + DASH_GAP do
    draw.rect(
      x,
      y - 3.5,
      DASH,
      7,
      { color = "paper", radius = 3.5, outline_width = 1.5, outline_color = "haze" }
    )
  end
end

---Icicles hang from the midline, and shorten as the frost runs out.
---@param frost { started_at: number, ends_at: number }
---@param now number
local function frozen_half(frost, now)
  local y, width, height = mode.rules().midline, system.size()
  local alpha = math.clamp(math.min(now - frost.started_at, frost.ends_at - now) / FADE_TIME, 0, 1)
  local left = math.clamp((frost.ends_at - now) / (frost.ends_at - frost.started_at), 0, 1)
  draw.rect(
    -DASH,
    y,
    width + 2 * DASH,
    height,
    { color = "#bfeaffa8", to_color = "#5ab4ff40", alpha = alpha }
  )
  for x = 0, width, ICICLE_PITCH do
    local length = 4 + left * (34 + 18 * math.sin(x * 0.37))
    draw.polygon({ x - 13, y, x + 13, y, x, y + length }, { color = "#ffffff", alpha = 0.8 * alpha })
  end
end

---The field darkens while the player can catch nothing.
---@param now number
local function gloom(now)
  local width, height = system.size()
  local alpha = math.clamp((state.stunned_until - now) / FADE_TIME, 0, 1)
  draw.rect(0, 0, width, height, { color = "#3d0010", alpha = 0.5 * alpha, layer = OVER_CUBES, fixed = true })
end

local function bomb_warning()
  local t = 1 - state.countdown / defs.feel.main.bomb_warning
  if t > 0 and bombs.are_on() then
    local style =
      { color = "flame", points = 3, inner = 0, angle = 180, outline_width = 3, outline_color = "ink" }
    draw.star(state.bomb_x, WARNING_Y + 4 * math.sin(t * 16), 20 * tween.ease("out_back", t * 4), style)
  end
end

---The name of a stage is in front of the cubes. Lesser news is smaller, and stays behind them.
---@param shown { text: string, time: number, is_stage: boolean? }
---@param now number
local function banner(shown, now)
  local t, width = (now - shown.time) / defs.feel.main.banner_time, system.size()
  local scale = tween.ease("out_back", t * 5) * (1 - tween.ease("in_back", t * 5 - 4))
  if t < 1 then
    local layer = shown.is_stage and OVER_CUBES or BEHIND_CUBES
    draw.group({ x = width / 2, y = 205, scale = scale, angle = -4, layer = layer }, function()
      draw.text(shown.text, 0, 0, {
        color = "yellow",
        size = shown.is_stage and 76 or 60,
        weight = 900,
        align = "center",
        valign = "middle",
        outline_width = 6,
        outline_color = "ink",
      })
    end)
  end
end

---A ring round the pointer, which also shows a replay's viewer where the player was aiming.
local function sight()
  local x, y = input.pointer()
  if threats.is_stunned() then
    local left = (state.stunned_until - scene.time()) / (state.stunned_until - state.stunned_at)
    draw.arc(x, y, 22, 0, 360, { color = "night", width = 12 })
    draw.arc(x, y, 22, -90, 360 * left - 90, { color = "red", width = 7 })
    return
  end
  local radius = world.at(x, y, "target") and 20 or 12
  draw.arc(x, y, radius, 0, 360, { color = "haze", width = 6 })
  draw.arc(x, y, radius, 0, 360, { color = "paper", width = 3 })
end

---@param now number
function field.draw(now)
  draw.group({ layer = BEHIND_CUBES }, function()
    if state.frost then
      frozen_half(state.frost, now)
    end
    midline()
    bomb_warning()
  end)
  if scene.data().banner then
    banner(scene.data().banner, now)
  end
  if threats.is_stunned() then
    gloom(now)
  end
  draw.group({ layer = OVER_EVERYTHING, fixed = true }, sight)
end

return field
