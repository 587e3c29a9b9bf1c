-- Names the keys at the start of a flight.

local hud = require("hud")

local hint = {}

---@param now number
function hint.draw(now)
  local left = defs.feel.main.hint_time - now
  if left <= 0 then
    return
  end
  local names = {}
  for _, action in ipairs({ "up", "left", "down", "right", "shoot" }) do
    names[action] = hud.key_name("duck:" .. action)
  end
  draw.group({ x = system.size() / 2, alpha = math.min(1, left), layer = hud.LAYER, fixed = true }, function()
    hud.draw_line(tr("hud_how_to_play", names), defs.rules.main.ground + 34, 22, "hud_paper")
  end)
end

return hint
