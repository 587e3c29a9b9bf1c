-- Announces a level, its boss, and that it is cleared.

local hud = require("hud")

local Y, EASE = 210, 0.35

local banner = {}

---@return string? heading
---@return string title
---@return string color
local function words()
  local level = defs.levels[state.level_id]
  local number = tr("hud_level", { level = state.level })
  if state.phase == "flying" then
    return number, level.name or "", "hud_paper"
  elseif state.phase == "boss_ahead" and level.boss then
    return tr("hud_boss_ahead"), defs.bosses[level.boss].name or "", "hud_danger"
  end
  return state.phase == "cleared" and number or nil, tr("hud_cleared"), "hud_gold"
end

---@param now number
function banner.draw(now)
  local age = now - state.phase_time
  local left = defs.feel.main.banner_time - age
  if state.hearts == 0 or left <= 0 then
    return
  end
  local heading, title, color = words()
  if not heading then
    return
  end
  local alpha = math.min(1, left / EASE)
  local group = {
    x = system.size() / 2,
    y = Y - 30 * (1 - alpha),
    scale = tween.ease("out_back", age / EASE),
    alpha = alpha,
    layer = hud.BACK_LAYER,
    fixed = true,
  }
  draw.group(group, function()
    hud.draw_line(heading, -52, 28, color == "hud_gold" and "hud_paper" or "hud_gold")
    hud.draw_line(title, 0, 62, color)
  end)
end

return banner
