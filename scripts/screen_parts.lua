-- Widgets and menu buttons that are definitions, so that a mod can replace, remove, reorder or add to them. The game
-- declares the kinds, with its own places and menus, and lays out what these functions return.

local def_scripts = require("def_scripts")
local spawning = require("spawning")

---@class MenuItem
---@field menu string
---@field name string One of the `strings`.
---@field sprite? string
---@field action? string
---@field mode? string
---@field script? string A module in `scripts/menu_items/`, which takes the place of the action.

local screen_parts = {}

---@param def { script: string? }
---@param folder string
---@param name string
---@return function? Nil while the script's mod is switched off.
local function required_function(def, folder, name)
  local module = def_scripts.module(def, folder)
  if module and type(module[name]) ~= "function" then
    error(("the script `%s` in `scripts/%s/` needs a function `%s`"):format(def.script, folder, name), 0)
  end
  return module and module[name]
end

---The widgets that a kind's definitions show in one place, in order.
---@param kind string Its definitions have a `place`, an `order` and a `script` in `scripts/widgets/`.
---@param place? string Left out for a kind that has no places.
---@return ui.Widget[]
function screen_parts.widgets(kind, place)
  local widgets = {}
  for _, id in ipairs(spawning.in_order(kind)) do
    local def = defs[kind][id]
    local screen = def.place == place and required_function(def, "widgets", "screen")
    widgets[#widgets + 1] = screen and screen() or nil
  end
  return widgets
end

---@param item MenuItem
---@param actions table<string, fun(mode: string?)>
---@return function? Nil when the item is not to be shown.
local function click_handler(item, actions)
  if item.mode and def_scripts.is_off(defs.modes[item.mode], "modes") then
    return nil
  elseif not def_scripts.module(item, "menu_items") then
    -- An item whose script has been switched off goes back to its action, if it has one.
    return actions[item.action or item.mode and "play"]
  elseif def_scripts.call(item, "menu_items", "is_shown") == false then
    return nil
  end
  return required_function(item, "menu_items", "click")
end

---The buttons of one menu, from the `menu_items` definitions, in order. The button of `home_play` in the menu `home`
---has the id `play`, and any other has its item's full id.
---@param menu string
---@param actions table<string, fun(mode: string?)> What each `action` does here. An item with any other is left out.
---@return ui.ButtonProps[]
function screen_parts.buttons(menu, actions)
  local buttons = {}
  for _, id in ipairs(spawning.in_order("menu_items")) do
    local item = defs.menu_items[id]
    local on_click = item.menu == menu and click_handler(item, actions)
    if on_click then
      table.insert(buttons, {
        id = id:match(":" .. menu .. "_(.+)") or id,
        text = tr(item.name),
        sprite = item.sprite,
        value = item.mode,
        on_click = on_click,
      })
    end
  end
  return buttons
end

---A column for a menu that mods have made longer. It scrolls once it is too tall for its parent.
---@param children (ui.Widget|ui.Widget[]|false)[]
---@return ui.Widget
function screen_parts.scrolling(children)
  return ui.scroll({ gap = 12, children })
end

return screen_parts
