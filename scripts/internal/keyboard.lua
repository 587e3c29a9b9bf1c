-- What the keys are marked with on the player's keyboard, where that is not as on a US one.

local keyboard = {}

---@param button string
---@return string?
function keyboard.label(button)
  return state.key_labels and state.key_labels[button]
end

---@param labels table<string, string> By the keys' names.
function keyboard.hear(labels)
  if system.calling_mod() then
    error("only the runtime has news of the keyboard", 2)
  end
  state.key_labels = next(labels) and labels or nil
  emit("controls_changed")
end

return keyboard
