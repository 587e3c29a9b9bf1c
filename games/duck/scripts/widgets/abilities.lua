-- A button for each of the first player's abilities.

local ability_buttons = require("internal.play.ability_buttons")

local row = {}

---@return ui.Widget[]
function row.screen()
  return ability_buttons.of(1)
end

return row
