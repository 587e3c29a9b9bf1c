-- A player's buttons on the HUD, one for each ability.

local abilities = require("internal.play.abilities")
local buttons = require("internal.play.buttons")
local loadout = require("internal.play.loadout")
local spawning = require("base:spawning")
local stage = require("internal.play.stage")

---A cooldown shorter than this many seconds shows as a ring alone: its digits would only flicker.
local SHORTEST_COUNTED = 1
local IDS = spawning.in_order("abilities")

local ability_buttons = {}

---@param player integer
---@return ui.Widget[]
function ability_buttons.of(player)
  local widgets, cooldowns = {}, abilities.cooldowns(player)
  for index, id in ipairs(IDS) do
    local ability, left = loadout.ability(id), cooldowns[id]
    local counted = left and ability.cooldown >= SHORTEST_COUNTED
    widgets[index] = buttons.dial({
      id = player == 1 and id or ("%s/%d"):format(id, player),
      sprite = ability.sprite,
      action = defs.abilities[id].action,
      player = player,
      lit = not counted,
      share = left and ability.cooldown > 0 and 1 - left / ability.cooldown or 1,
      color = counted and "hud_paper" or "hud_gold",
      seconds = counted and left or nil,
      on_click = function()
        abilities.use(id, stage.duck_of(player))
      end,
    })
  end
  return widgets
end

return ability_buttons
