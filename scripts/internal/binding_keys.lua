-- How the save names an action's buttons: by its id, followed by `@` and the number of any player but the first.

local binding_keys = {}

---@param action string
---@param player integer
---@return string
function binding_keys.of(action, player)
  return player == 1 and action or ("%s@%d"):format(action, player)
end

---Nothing for an action that is not loaded, or a player whom the game does not have.
---@param key any
---@return string? action
---@return integer? player
function binding_keys.read(key)
  if type(key) ~= "string" then
    return nil
  end
  local action, number = key:match("^(.*)@([2-9])$")
  local player = tonumber(number) or 1
  action = action or key
  if defs.actions[action] and player <= input.max_players() then
    return action, player
  end
  return nil
end

return binding_keys
