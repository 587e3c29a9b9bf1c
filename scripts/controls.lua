-- The buttons of the actions that have a `name`: what they are called, and rebinding them. The save holds only the
-- actions that the player has changed.

local binding_keys = require("internal.binding_keys")
local catalog = require("internal.catalog")
local check = require("internal.check")
local keyboard = require("internal.keyboard")
local overrides = require("internal.overrides")
local saved = require("internal.saved")
local text = require("internal.text")

---Of an action's keys, and again of its pad buttons.
local MAX_PLACES = 8

local controls = { MAX_PLACES = MAX_PLACES }

---@alias ButtonGroup "keys"|"pad"

---What a button is called, unless the keyboard has a mark of its own for it.
---@class ButtonWords
---@field string_id string? The one of the `strings` that names it.
---@field name string What it is called without one.

---@param button string
---@return ButtonWords
local function words_for(button)
  local string_id = "button_" .. button
  return {
    string_id = defs.strings[string_id] and string_id,
    name = (button:gsub("_", " "):gsub("%f[%a]%l", string.upper)),
  }
end

---Of the buttons that actions have at first. A HUD shows these in every tick.
---@type table<string, ButtonWords>
local USUAL = {}
for _, action in pairs(defs.actions) do
  for _, button in ipairs(action.buttons) do
    USUAL[button] = USUAL[button] or words_for(button)
  end
end

---Which of an action's two lists a button is in. The mouse counts as keys; touch is in neither, and stays as it is.
---@param button string
---@return ButtonGroup?
function controls.group(button)
  if check.type(button, "string", "button") == "touch" then
    return nil
  end
  return button:find("^pad_") and "pad" or "keys"
end

---The ids of the actions that can be rebound, by `order` and then by id.
---@return string[]
function controls.actions()
  return catalog.list("actions", function(action)
    return action.name
  end)
end

---An action's keys, or its pad buttons.
---@param action string As `pack:id`.
---@param group ButtonGroup
---@param player? integer 1 by default.
---@return string[]
function controls.buttons(action, group, player)
  catalog.find("actions", action)
  if group ~= "keys" and group ~= "pad" then
    error(('`group` must be "keys" or "pad", not %s'):format(check.describe(group)), 2)
  end
  player = check.place(player or 1, input.max_players(), "player")
  local buttons = {}
  for _, button in ipairs(input.buttons(action, player)) do
    if controls.group(button) == group then
      buttons[#buttons + 1] = button
    end
  end
  return buttons
end

---What the player sees a button called. A key that types is called by its mark in the player's layout.
---@param button string
---@return string
function controls.label(button)
  local words = USUAL[button]
  if not words then
    button = check.words(check.type(button, "string", "button"), "button")
    words = words_for(button)
  end
  local mark = keyboard.label(button)
  if not mark and words.string_id then
    return text.shown(tr(words.string_id))
  end
  -- Every label comes from a string, so that `coinop test` finds a rule that depends on one.
  return text.shown(tr("controls_label", { name = mark or words.name }))
end

---Puts `new` in the place of `old` among an action's buttons, or adds it. Without `new`, removes `old`.
---@param action string
---@param player integer
---@param old string?
---@param new string?
local function exchange(action, player, old, new)
  local buttons = {}
  for _, button in ipairs(input.buttons(action, player)) do
    if button == old then
      buttons[#buttons + 1] = new
    else
      buttons[#buttons + 1] = button == new and old or button
    end
  end
  if not old then
    buttons[#buttons + 1] = new
  end
  input.bind(action, buttons, player)
  overrides.write("bindings", binding_keys.of(action, player), buttons)
end

---@param action string
---@param player integer
---@param button string
---@return boolean
local function has(action, player, button)
  for _, own in ipairs(input.buttons(action, player)) do
    if own == button then
      return true
    end
  end
  return false
end

---Binds a button to an action, saves it, and announces `base:controls_changed`. Another action that had the button
---gets the one that it replaces. Players share the keyboard, so for a key that may be another player's action.
---@param action string
---@param button string
---@param place? integer Which of the action's keys or pad buttons to replace. One past the last adds it.
---@param player? integer 1 by default.
---@return string? swapped The other action.
---@return integer? swapped_player Whose that is, if it is another player's.
function controls.rebind(action, button, place, player)
  local group = assert(controls.group(button), "touch cannot be rebound")
  local own = controls.buttons(action, group, player)
  local binder = player or 1
  local old = own[check.finite(place or 1, "place")]
  if old == button or (not old and has(action, binder, button)) then
    return nil
  elseif not old and #own >= MAX_PLACES then
    error(("an action can be given at most %d keys, and as many pad buttons"):format(MAX_PLACES), 2)
  end
  local swapped, swapped_player
  for holder = 1, input.max_players() do
    for _, other in ipairs((holder == binder or group == "keys") and controls.actions() or {}) do
      if (other ~= action or holder ~= binder) and has(other, holder, button) then
        -- Filling an empty place must not leave the other action with nothing, while this one has a button to give.
        if not old and #controls.buttons(other, group, holder) == 1 then
          old = own[1]
        end
        exchange(other, holder, button, old and not has(other, holder, old) and old or nil)
        swapped, swapped_player = other, holder
      end
    end
  end
  exchange(action, binder, old, button)
  emit("controls_changed")
  if swapped_player ~= binder and swapped then
    return swapped, swapped_player
  end
  return swapped
end

---Puts the saved bindings into effect. Base's `main.lua` calls it.
function controls.apply()
  for key, buttons in pairs(saved.read(save, "bindings")) do
    local action, player = binding_keys.read(key)
    -- A save from a newer version may name a button that this one lacks; the action then keeps its defaults.
    if action and type(buttons) == "table" then
      pcall(input.bind, action, buttons, player)
    end
  end
end

---Gives every loaded action the buttons of its definition again, for every player, and announces
---`base:controls_changed`.
function controls.reset()
  local bindings = saved.read(save, "bindings")
  for action in pairs(defs.actions) do
    for player = 1, input.max_players() do
      local key = binding_keys.of(action, player)
      if bindings[key] ~= nil then
        overrides.write("bindings", key, nil)
        input.bind(action, nil, player)
      end
    end
  end
  emit("controls_changed")
end

return controls
