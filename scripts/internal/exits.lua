-- The row of buttons that close one of base's screens.

local check = require("internal.check")

local MAX_BUTTONS = 16

local exits = {}

---@class ExitButton
---@field id string What the `resume` of the scene below gets when it is pressed.
---@field text string
---@field sprite? string As `pack:id`.

---@class ExitOptions
---@field buttons? ExitButton[] Shown after Back. Each closes the screen.
---@field back? boolean False leaves Back out.

---A checked copy of the options that concern these buttons.
---@param options ExitOptions
---@return table
function exits.read(options)
  local given = options.buttons
  local buttons = {}
  for index, button in ipairs(check.type(given or {}, "table", "buttons")) do
    if index > MAX_BUTTONS then
      error(("`buttons` holds at most %d buttons"):format(MAX_BUTTONS), 0)
    end
    check.type(button, "table", "button")
    local id, text = button.id, button.text
    buttons[index] = {
      id = id and check.key(id, "id") or nil,
      text = text and check.words(text, "text") or nil,
      sprite = check.sprite(button.sprite, "sprite"),
    }
  end
  return { back = check.flag(options.back, "back"), buttons = given and buttons or nil }
end

---@param choice string?
function exits.close(choice)
  scene.pop(choice)
end

---@param options ExitOptions
---@return ui.ButtonProps[]
function exits.buttons(options)
  local buttons = {}
  if options.back ~= false then
    buttons[1] = { id = "back", text = tr("back"), sprite = "icon_back", on_click = exits.close }
  end
  for _, button in ipairs(options.buttons or {}) do
    buttons[#buttons + 1] = {
      id = button.id,
      text = button.text,
      -- A reload may have taken the sprite away.
      sprite = button.sprite and defs.sprites[button.sprite] and button.sprite,
      value = button.id,
      on_click = exits.close,
    }
  end
  return buttons
end

return exits
