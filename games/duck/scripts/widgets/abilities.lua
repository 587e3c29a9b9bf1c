-- A button for each ability.

local abilities = require("internal.play.abilities")
local buttons = require("internal.play.buttons")
local spawning = require("base:spawning")

---A cooldown shorter than this many seconds shows as a ring alone: its digits would only flicker.
local SHORTEST_COUNTED = 1
local IDS = spawning.in_order("abilities")

local row = {}

---@return ui.Widget[]
function row.screen()
  local widgets = {}
  for index, id in ipairs(IDS) do
    local ability, left = defs.abilities[id], state.cooldowns[id]
    local counted = left and ability.cooldown >= SHORTEST_COUNTED
    widgets[index] = buttons.dial({
      id = id,
      definition = ability,
      lit = not counted,
      share = left and ability.cooldown > 0 and 1 - left / ability.cooldown or 1,
      color = counted and "hud_paper" or "hud_gold",
      seconds = counted and left or nil,
      on_click = abilities.use,
    })
  end
  return widgets
end

return row
