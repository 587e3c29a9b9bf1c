-- Sprites side by side before a level's sky and scenery, as large as they fit, with no HUD.

local outfit = require("duck:outfit")
local scenery = require("duck:scenery")

local MOST_COLUMNS = 6

local line_up = {}

function line_up.enter(data)
  scenery.spawn(data.level, outfit.light(data.outfit))
end

function line_up.draw(now)
  local data = scene.data()
  local width, height = system.size()
  local columns = math.min(#data.sprites, MOST_COLUMNS)
  local rows = math.ceil(#data.sprites / columns)
  outfit.draw_sky(data.outfit, now)
  for index, sprite in ipairs(data.sprites) do
    local x = ((index - 1) % columns + 0.5) / columns * width
    local y = (math.floor((index - 1) / columns) + 0.5) / rows * height
    draw.sprite(sprite, x, y, { width = width / columns })
  end
end

return line_up
