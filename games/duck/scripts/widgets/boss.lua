-- The boss's name, and its health with a mark at each phase.

local hud = require("hud")

local fight = {}

---@return ui.Widget?
function fight.screen()
  local boss = world.first("boss")
  if not boss then
    return nil
  end
  return ui.column({
    align = "center",
    gap = 2,
    hud.label("boss", boss.name or "", 19),
    hud.bar({
      id = "boss_health",
      value = boss.health / (boss.full_health or defs.bosses[boss.def].health),
      color = draw.mix("hud_danger", "#ffffff", boss.flash > 0 and 0.35 or 0),
      paint = function(width, height)
        for _, phase in ipairs(boss.phases) do
          draw.rect(width * phase.below - 1.5, 0, 3, height, { color = "hud_ink" })
        end
      end,
    }),
  })
end

return fight
