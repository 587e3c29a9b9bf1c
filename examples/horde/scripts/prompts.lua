-- Hints that name a button, as the player has bound it.

local controls = require("base:controls")

local prompts = {}

---@return string
function prompts.join()
  local key = controls.buttons("horde:take", "keys", 2)[1]
  return tr("how_to_join", { key = key and controls.label(key) or "?" })
end

---@param number integer A player.
---@return string
function prompts.take(number)
  local button = controls.buttons("horde:take", "keys", number)[1]
  for _, player in ipairs(input.players()) do
    if player.number == number and player.device == "pad" then
      button = controls.buttons("horde:take", "pad", number)[1]
    elseif player.number == number and player.keys then
      button = controls.buttons("horde:take", "keys", player.keys)[1]
    end
  end
  return tr("how_to_take", { key = button and controls.label(button) or "?" })
end

return prompts
