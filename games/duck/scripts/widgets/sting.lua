-- Reddens the edges of the screen when the duck is hurt.

local hud = require("hud")
local stage = require("internal.play.stage")

local SECONDS, DEPTH = 0.5, 110

local sting = {}

---@param now number
function sting.draw(now)
  local hurt_time = stage.latest("hurt_time")
  if not hurt_time or now - hurt_time >= SECONDS then
    return
  end
  local width, height = system.size()
  local alpha = 1 - math.max(0, now - hurt_time) / SECONDS
  local function edge(x, y, across, down, gradient)
    local style = { color = "#ff2d5590", to_color = "#ff2d5500", gradient = gradient, alpha = alpha }
    draw.rect(x, y, across, down, style)
  end
  draw.group({ layer = hud.LAYER, fixed = true }, function()
    edge(0, 0, width, DEPTH, 90)
    edge(0, height - DEPTH, width, DEPTH, 270)
    edge(0, 0, DEPTH, height, 0)
    edge(width - DEPTH, 0, DEPTH, height, 180)
  end)
end

return sting
