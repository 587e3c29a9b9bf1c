-- The row of buttons that close one of base's screens.

local exits = {}

---@class ExitButton
---@field id string What the `resume` of the scene below gets when it is pressed.
---@field text string
---@field sprite? string As `pack:id`.

---@class ExitOptions
---@field buttons? ExitButton[] Shown after Back. Each closes the screen.
---@field back? boolean False leaves Back out.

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
      sprite = button.sprite,
      value = button.id,
      on_click = exits.close,
    }
  end
  return buttons
end

return exits
