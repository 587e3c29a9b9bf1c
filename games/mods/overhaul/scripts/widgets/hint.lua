-- Names the keys at the start of a flight, in place of Duck's own hint.

local hud = require("duck:hud")

local hint = {}

---@param now number
function hint.draw(now)
  local left = defs.feel["duck:main"].hint_time - now
  if left <= 0 then
    return
  end
  local keys =
    { up = hud.key_name("duck:up"), down = hud.key_name("duck:down"), shoot = hud.key_name("duck:shoot") }
  local group = { x = system.size() / 2, alpha = math.min(1, left), layer = hud.BACK_LAYER, fixed = true }
  draw.group(group, function()
    hud.draw_line(tr("how_to_flap", keys), defs.rules["duck:main"].ground - 48, 20, "duck:hud_paper")
  end)
end

return hint
