-- What to do next, until the player has done it.

local hud_parts = require("hud_parts")
local mode = require("mode")

---Seconds for which the challenge explains itself.
local HINT_TIME = 5

local widget = {}

---@return string?
local function advice()
  if state.tally.cubes > 0 then
    return nil
  elseif mode.rules().clock then
    return scene.time() < HINT_TIME and tr("how_to_combo") or nil
  end
  return tr(state.tally.dropped == 0 and "how_to_drop" or "how_to_catch")
end

---@return ui.Widget?
function widget.screen()
  local text = advice()
  return text
    and hud_parts.sign({
      id = "hint",
      text = text,
      width = "100%",
      size = 28,
      spacing = 1,
      outline_width = 3,
      align = "center",
    })
end

return widget
