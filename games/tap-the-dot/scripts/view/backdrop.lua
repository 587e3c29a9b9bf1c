-- The night behind every screen: stars, searchlights and a drifting city. It is all a function of the time, and so
-- keeps no state.

-- The city reaches this far past the edges, which a shake would otherwise uncover.
local SHAKE_MARGIN = 16
local STARS = 70
local MOTES = 14
local BEAMS = { { x = 0.14, rate = 0.23 }, { x = 0.87, rate = -0.17 } }

local backdrop = {}

---A number from 0 to 1 that looks random, and is the same on every frame.
---@param index integer
---@param salt integer
---@return number
local function scatter(index, salt)
  return (math.sin(index * 127.1 + salt * 311.7) * 43758.5453) % 1
end

---@param width number
---@param height number
---@param now number
local function draw_stars(width, height, now)
  for index = 1, STARS do
    local depth = scatter(index, 1)
    local x = (scatter(index, 2) * width - now * (1 + 3 * depth)) % width
    local twinkle = 0.5 + 0.5 * math.sin(now * (0.6 + 2 * scatter(index, 3)) + index)
    draw.circle(x, scatter(index, 4) * height * 0.72, 0.7 + 1.1 * depth ^ 3, {
      color = "white",
      alpha = 0.2 + 0.6 * twinkle * depth,
    })
  end
end

---@param width number
---@param height number
---@param now number
---@param color string
local function draw_beams(width, height, now, color)
  for index, beam in ipairs(BEAMS) do
    draw.group(
      { x = beam.x * width, y = height, angle = 20 * math.sin(now * beam.rate + index * 2) },
      function()
        draw.sprite("beam", 0, -height / 2, { color = color, height = height, blend = "add" })
      end
    )
  end
end

---Two copies side by side, so that it scrolls for ever.
---@param sprite string
---@param scroll number
---@param color string
local function draw_skyline(sprite, scroll, color)
  local width, height = system.size()
  local size = defs.sprites[sprite].size
  for x = -(scroll % size[1]) - SHAKE_MARGIN, width + SHAKE_MARGIN, size[1] do
    draw.sprite(sprite, x + size[1] / 2, height - size[2] / 2 + SHAKE_MARGIN, { color = color })
  end
end

---@param width number
---@param height number
---@param now number
---@param color string
local function draw_motes(width, height, now, color)
  for index = 1, MOTES do
    local life = (now * (0.03 + 0.04 * scatter(index, 5)) + scatter(index, 6)) % 1
    local x = scatter(index, 7) * width + 24 * math.sin(now * 0.5 + index)
    draw.circle(x, height * (1 - 0.8 * life), 2 + 3 * scatter(index, 8), {
      color = color,
      blur = 3,
      alpha = 0.4 * math.sin(life * math.pi),
      blend = "add",
    })
  end
end

---@param colors Palette
---@param now number
---@param pulse number From 0 to 1: how much a hit lights up the sky.
function backdrop.draw(colors, now, pulse)
  local width, height = system.size()
  local haze = draw.mix(colors.haze, colors.ring, 0.16 * pulse)
  draw.background(colors.sky, haze)
  draw_stars(width, height, now)
  draw_beams(width, height, now, colors.ring)
  draw_skyline("far_city", now * 3, draw.mix(haze, colors.sky, 0.42))
  draw_skyline("near_city", now * 7, colors.ring)
  draw_motes(width, height, now, colors.ring)
end

return backdrop
