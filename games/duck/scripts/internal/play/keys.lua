-- Names the keys on the HUD. They are no part of the run, so a replay shows the game's own.

local controls = require("base:controls")

local keys = {}

---What an action's first key is called.
---@param action string A full id.
---@return string
function keys.name(action)
  local button = controls.buttons(action, "keys")[1] or input.buttons(action)[1]
  return button and controls.label(button) or ""
end

return keys
