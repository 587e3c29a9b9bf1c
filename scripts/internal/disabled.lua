-- The boards that a pack has disabled. Those of each mod are kept apart, so that they come back when it goes.

local allowance = require("internal.allowance")

local disabled = {}

---@param board string
---@return string? reason
function disabled.reason(board)
  local reason = state.disabled_boards and state.disabled_boards[board]
  if not reason and state.disabled_by_mods then
    for _, reasons in pairs(state.disabled_by_mods) do
      reason = reason or reasons[board]
    end
  end
  return reason
end

---@param board string
---@param reason string
function disabled.add(board, reason)
  local mod = system.calling_mod()
  if not mod then
    state.disabled_boards = state.disabled_boards or {}
    state.disabled_boards[board] = reason
    return
  end
  state.disabled_by_mods = state.disabled_by_mods or {}
  local reasons = state.disabled_by_mods[mod] or {}
  if not reasons[board] then
    local count = 0
    for _ in pairs(reasons) do
      count = count + 1
    end
    allowance.check("disabled_boards", count)
  end
  reasons[board] = reason
  state.disabled_by_mods[mod] = reasons
end

---@param board string
function disabled.remove(board)
  if state.disabled_boards then
    state.disabled_boards[board] = nil
  end
  for _, reasons in pairs(state.disabled_by_mods or {}) do
    reasons[board] = nil
  end
end

---Enables the boards that some mods have disabled.
---@param is_gone fun(mod: string): boolean
function disabled.drop_mods(is_gone)
  for mod in pairs(state.disabled_by_mods or {}) do
    if is_gone(mod) then
      state.disabled_by_mods[mod] = nil
    end
  end
end

return disabled
