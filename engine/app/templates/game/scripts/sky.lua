-- The night sky and the hills behind the game.

local BEHIND = -10

local sky = {}

---@param now number Seconds, for the twinkling.
function sky.draw(now)
  draw.background("#150f3c", "#6a3a8f")
  for index = 1, 60 do
    local x, y = index * index * 37 % 1280, index * index * index * 11 % 523
    local alpha = 0.45 + 0.35 * math.sin(now * 2 + index)
    draw.circle(x, y, 1 + index % 3 * 0.6, { alpha = alpha, layer = BEHIND })
  end
  draw.circle(1130, 440, 80, { color = "#ffe9c440", blur = 60, layer = BEHIND })
  draw.circle(1130, 440, 52, { color = "#fff6e0", to_color = "#ffd3b0", layer = BEHIND })
  draw.ellipse(240, 740, 560, 170, { color = "#43287a", layer = BEHIND })
  draw.ellipse(1080, 750, 620, 200, { color = "#38216b", layer = BEHIND })
  draw.ellipse(600, 800, 900, 140, { color = "#231549", layer = BEHIND })
end

return sky
