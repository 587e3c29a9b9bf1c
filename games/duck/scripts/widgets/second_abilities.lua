-- A button for each of the second player's abilities, while they are in.

local ability_buttons = require("internal.play.ability_buttons")
local hud = require("hud")

local row = {}

---@return ui.Widget?
function row.screen()
  if not state.has_second then
    return nil
  end
  return ui.row({
    gap = 8,
    margin = { 0, 10, 0, 0 },
    hud.label("second_player", 2, 26),
    ability_buttons.of(2),
  })
end

return row
