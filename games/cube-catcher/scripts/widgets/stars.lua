-- The stars earned so far, over a bar that fills towards the next.

local hud_parts = require("hud_parts")
local mode = require("mode")
local star = require("internal.view.star")
local stars = require("internal.stars")

local STAR_RADIUS, STAR_PITCH, BAR_HEIGHT = 16, 40, 8

local widget = {}

---@param width number
---@param height number
local function paint(width, height)
  local needed, earned = stars.scores(mode.rules()), stars.earned(mode.rules(), state.score)
  for index = 1, #needed do
    star.draw((index - 0.5) * STAR_PITCH, STAR_RADIUS + 2, STAR_RADIUS, index <= earned and 1 or 0)
  end
  local from, to = needed[earned] or 0, needed[earned + 1]
  local share = to and math.clamp((state.score - from) / math.max(1, to - from), 0, 1) or 1
  draw.rect(0, height - BAR_HEIGHT, width, BAR_HEIGHT, { color = "sand", radius = BAR_HEIGHT / 2 })
  draw.rect(0, height - BAR_HEIGHT, width * share, BAR_HEIGHT, { color = "coral", radius = BAR_HEIGHT / 2 })
end

---@return ui.Widget?
function widget.screen()
  local width = #stars.scores(mode.rules()) * STAR_PITCH
  if width == 0 then
    return nil
  end
  return hud_parts.card({ width = width + 28 }, {
    justify = "center",
    ui.canvas({ id = "star_progress", width = width, height = 46, draw = paint }),
  })
end

return widget
