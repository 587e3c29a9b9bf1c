-- Building blocks for menus, so that a game's screens and base's look alike.

local check = require("internal.check")

local menu = {}

---A copy of a button's `props`, with `defaults` for what it leaves out.
---@param props table
---@param defaults table
---@return table
local function with_defaults(props, defaults)
  for key, value in pairs(check.type(props, "table", "button")) do
    defaults[key] = value
  end
  if defaults.text ~= nil then
    check.words(defaults.text, "text")
  end
  check.sprite(defaults.sprite, "sprite")
  return defaults
end

---A column of buttons. The first is the main action: the biggest, and the one with the focus.
---@param buttons (ui.ButtonProps|false)[] A button that is `false` is left out. Sprites go by `pack:id`.
---@return ui.Widget
function menu.buttons(buttons)
  local column = { gap = 12 }
  for _, props in ipairs(check.type(buttons, "table", "buttons")) do
    if props then
      local defaults = #column == 0 and { style = "primary", size = "large", focus = true } or {}
      column[#column + 1] = ui.button(with_defaults(props, defaults))
    end
  end
  return ui.column(column)
end

---@class MenuDialog
---@field [integer] ui.Widget|ui.Widget[]|false What lies between the title and the buttons.
---@field title? string
---@field sprite? string An icon before the title, as `pack:id`.
---@field width? number 520 by default.
---@field buttons? ui.ButtonProps[] A row along the bottom.
---@field on_cancel? fun() Called for Esc or a pad's back button.

---A card in the middle of the screen, for an overlay scene.
---@param props MenuDialog
---@return ui.Widget
function menu.dialog(props)
  local title = check.type(props, "table", "props").title
  local sprite = check.sprite(props.sprite, "sprite")
  local body = { gap = 12 }
  for index, child in ipairs(props) do
    body[index] = child
  end
  local footer = { gap = 12 }
  for index, button in ipairs(check.type(props.buttons or {}, "table", "buttons")) do
    footer[index] = ui.button(with_defaults(button, { grow = 1 }))
  end
  return ui.dialog({
    width = props.width or 520,
    gap = 20,
    on_cancel = props.on_cancel,
    (title or sprite) and ui.row({
      gap = 12,
      justify = "center",
      sprite ~= nil and ui.image({ sprite = sprite, width = 32, height = 32, tone = "normal" }),
      title and ui.label({ text = check.words(title, "title"), style = "heading" }) or false,
    }) or false,
    ui.column(body),
    #footer > 0 and ui.row(footer),
  })
end

return menu
