-- The duck's hearts. A part of a heart is drawn smaller.

local hud = require("hud")
local pickups = require("internal.play.pickups")
local stage = require("internal.play.stage")

local HEART, MOST_DRAWN = 38, 5

local hearts = {}

local function paint()
  local beat = state.hearts <= 1 and math.max(0, math.sin(scene.time() * 8)) or 0
  local breaking = hud.pop(stage.latest("hurt_time"))
  for index = 1, math.min(pickups.most_hearts(), MOST_DRAWN) do
    local x, y = (index - 0.5) * HEART, HEART / 2
    local share = math.clamp(state.hearts - index + 1, 0, 1)
    if share < 1 then
      draw.sprite("heart_empty", x, y, { width = HEART })
    end
    if share > 0 then
      draw.sprite("heart", x, y, { width = HEART, scale = (1 + 0.15 * beat) * math.lerp(0.3, 1, share) })
    end
    if index == math.floor(state.hearts) + 1 and breaking > 0 then
      draw.sprite("heart", x, y, { width = HEART, scale = 2.2 - 1.2 * breaking, alpha = breaking })
    end
  end
end

---@return ui.Widget
function hearts.screen()
  local most = pickups.most_hearts()
  local width = HEART * math.min(most, MOST_DRAWN)
  return ui.row({
    ui.row({ id = "hearts", width = width, height = HEART, hud.canvas(0, width, HEART, paint) }),
    most > MOST_DRAWN and hud.label("heart_count", tr("hud_count", { count = math.ceil(state.hearts) }), 22),
  })
end

return hearts
