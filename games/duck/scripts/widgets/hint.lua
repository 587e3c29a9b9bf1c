-- Names the keys at the start of a flight.

local hud = require("hud")

local LINE_HEIGHT = 32

local hint = {}

---@param player integer
---@return string
local function line(player)
  local names = {}
  for _, action in ipairs({ "up", "left", "down", "right", "shoot" }) do
    names[action] = hud.key_name("duck:" .. action, player)
  end
  local text = tr("hud_how_to_play", names)
  return state.has_second and tr("hud_for_player", { player = player, text = text }) or text
end

---@param now number
function hint.draw(now)
  local left = defs.feel.main.hint_time - now
  if left <= 0 then
    return
  end
  local players = state.has_second and 2 or 1
  local group = { x = system.size() / 2, alpha = math.min(1, left), layer = hud.BACK_LAYER, fixed = true }
  draw.group(group, function()
    for player = 1, players do
      local lines_below = players - player
      hud.draw_line(line(player), defs.rules.main.ground - LINE_HEIGHT * (1.5 + lines_below), 22, "hud_paper")
    end
  end)
end

return hint
