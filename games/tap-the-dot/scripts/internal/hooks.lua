-- Runs the game's hooks, but none while a run is being set up. Mods reset their `state` on `base:run_started`, which
-- comes after the scene's `enter`. Until all have, a handler could see the run before, which a replay does not have.

local hooks = {}

---Call it first in the scene's `enter`.
function hooks.hold()
  state.are_hooks_held = true
end

---Call it before the run's first input or tick.
function hooks.release()
  state.are_hooks_held = nil
end

---As `hook.run`.
---@generic T: table
---@param id string
---@param data T
---@return T? data Nil when it was cancelled.
function hooks.run(id, data)
  if state.are_hooks_held then
    return data
  end
  return hook.run(id, data)
end

---A hook changes the table that it is given, so it gets a copy where the original is still needed.
---@generic T: table
---@param data T
---@return T
function hooks.copy(data)
  local copy = {}
  for key, value in pairs(data) do
    copy[key] = value
  end
  return copy
end

return hooks
