-- Names the keys on the HUD. They are given to the run, not read from the settings, so that a replay shows the same.

local controls = require("base:controls")

local keys = {}

---What an action's first key is called.
---@param action string A full id.
---@return string
function keys.name(action)
  local button = state.keys and state.keys[action] or defs.actions[action].buttons[1]
  return button and controls.label(button) or ""
end

return keys
