-- Paints what is fixed on the field of play: the midline, the next bomb's place, announcements and the sight.

local bombs = require("internal.bombs")
local mode = require("internal.mode")

local BEHIND_CUBES, OVER_EVERYTHING = -3, 4
local DASH, DASH_GAP = 20, 12
---Just under the readings along the top.
local WARNING_Y = 102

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

local function bomb_warning()
  local t = 1 - state.countdown / defs.feel.main.bomb_warning
  if t > 0 and bombs.are_on() then
    local style =
      { color = "flame", points = 3, inner = 0, angle = 180, outline_width = 3, outline_color = "ink" }
    draw.star(state.bomb_x, WARNING_Y + 4 * math.sin(t * 16), 20 * tween.ease("out_back", t * 4), style)
  end
end

---@param shown { text: string, time: number }
---@param now number
local function banner(shown, now)
  local t, width = (now - shown.time) / defs.feel.main.banner_time, system.size()
  local scale = tween.ease("out_back", t * 5) * (1 - tween.ease("in_back", t * 5 - 4))
  if t < 1 then
    draw.group({ x = width / 2, y = 205, scale = scale, angle = -4 }, function()
      draw.text(shown.text, 0, 0, {
        color = "yellow",
        size = 76,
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
  local radius = world.at(x, y, "target") and 20 or 12
  draw.arc(x, y, radius, 0, 360, { color = "haze", width = 6 })
  draw.arc(x, y, radius, 0, 360, { color = "paper", width = 3 })
end

---@param now number
function field.draw(now)
  draw.group({ layer = BEHIND_CUBES }, function()
    midline()
    bomb_warning()
    if scene.data().banner then
      banner(scene.data().banner, now)
    end
  end)
  draw.group({ layer = OVER_EVERYTHING, fixed = true }, sight)
end

return field
