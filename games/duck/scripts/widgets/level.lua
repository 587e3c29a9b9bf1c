-- The level's name, and the duck on its way to the boss.

local hud = require("hud")
local outfit = require("outfit")

local level = {}

---@param width number
---@param height number
local function paint(width, height)
  local boss = defs.levels[state.level_id].boss
  if boss and defs.bosses[boss].sprite and state.phase ~= "cleared" then
    draw.sprite(defs.bosses[boss].sprite, width + 6, height / 2, { height = 40 })
  end
  outfit.draw_duck(run.options().outfit, width * state.progress, height / 2, { scale = 0.36 })
end

---@return ui.Widget? widget Nothing during a fight, when the boss has this place.
function level.screen()
  if world.first("boss") then
    return nil
  end
  local name = defs.levels[state.level_id].name or tr("hud_level", { level = state.level })
  if run.options().practice then
    name = tr("hud_practice", { name = name })
  elseif state.date then
    name = tr("hud_daily", { name = name, date = state.date })
  end
  return ui.column({
    align = "center",
    gap = 2,
    hud.label("level", name, 19),
    hud.bar({ id = "progress", value = state.progress, color = "hud_gold", paint = paint }),
  })
end

return level
