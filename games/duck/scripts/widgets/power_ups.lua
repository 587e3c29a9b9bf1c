-- A button for each power-up that can be stored, and for each instant one while it lasts.

local buttons = require("internal.play.buttons")
local powers = require("internal.play.powers")
local spawning = require("base:spawning")

local IDS = spawning.in_order("power_ups")

local row = {}

---@return ui.Widget[]
function row.screen()
  local widgets = {}
  for _, id in ipairs(IDS) do
    local power, left, count = defs.power_ups[id], state.active[id], state.stored[id] or 0
    if left or not power.instant then
      local button = buttons.dial({
        id = id,
        sprite = power.sprite,
        action = power.action,
        lit = count > 0 and not left,
        share = left and power.duration > 0 and left / powers.duration(id) or math.min(count, 1),
        color = powers.is_ending(id) and "hud_danger" or power.glow,
        seconds = left,
        count = count,
        on_click = powers.fire,
      })
      -- Those that come and go are put first, so that the others keep their places.
      table.insert(widgets, power.instant and 1 or #widgets + 1, button)
    end
  end
  return widgets
end

return row
