-- The buttons of each menu, which are `menu_items` definitions, and on Home the `modes` too.

local modes = require("modes")
local spawning = require("base:spawning")

---How the first button of most menus looks: the biggest, and the one with the focus.
local MAIN = { style = "primary", size = "large", focus = true }

---A module in `scripts/menu_items/`. Each function is given the item's definition.
---@class MenuScript
---@field click? fun(item: table) What the button does.
---@field is_shown? fun(item: table): boolean
---@field props? fun(item: table): ui.ButtonProps More properties for the button.

---@class MenuEntry
---@field id string
---@field kind "modes"|"menu_items"
---@field definition table

local menus = {}

---Each menu's entries, in order.
---@type table<string, MenuEntry[]>
local ENTRIES = {}
for _, kind in ipairs({ "modes", "menu_items" }) do
  for _, id in ipairs(spawning.in_order(kind)) do
    local definition = defs[kind][id]
    local menu = kind == "modes" and "home" or definition.menu
    local entries = ENTRIES[menu] or {}
    local place = #entries + 1
    while place > 1 and entries[place - 1].definition.order > definition.order do
      place = place - 1
    end
    table.insert(entries, place, { id = id, kind = kind, definition = definition })
    ENTRIES[menu] = entries
  end
end

---@param folder string
---@param id string
---@return table? module Nil while its mod is switched off.
local function module_in(folder, id)
  return require((id:gsub(":", ":" .. folder .. ".")))
end

---@param id string
local function click(id)
  local item = defs.menu_items[id]
  local script = item.script and module_in("menu_items", item.script)
  if script and script.click then
    script.click(item)
  elseif item.mode then
    modes.start(item.mode)
  elseif item.scene and item.switches then
    scene.switch(item.scene)
  elseif item.scene then
    scene.push(item.scene)
  end
end

---What an item's script adds to its button.
---@param item table
---@return ui.ButtonProps? props Nil when the item is hidden, or its mod is switched off.
local function own_props(item)
  if item.scene and not module_in("scenes", item.scene) then
    return nil
  elseif not item.script then
    return {}
  end
  local script = module_in("menu_items", item.script)
  if not script or script.is_shown and not script.is_shown(item) then
    return nil
  end
  return script.props and script.props(item) or {}
end

---@param entry MenuEntry
---@param looks ui.ButtonProps
---@return ui.Widget?
local function button(entry, looks)
  local definition = entry.definition
  local own = entry.kind == "modes" and {} or own_props(definition)
  if not own then
    return nil
  end
  local props = {
    id = definition.widget or entry.id,
    text = tr(definition.name),
    sprite = definition.sprite,
    padding = { 0, 12 },
    value = entry.id,
    on_click = entry.kind == "modes" and modes.start or click,
  }
  for _, more in ipairs({ looks, own }) do
    for name, value in pairs(more) do
      props[name] = value
    end
  end
  return ui.button(props)
end

---A menu's first button, and the rest.
---@param menu string
---@param first_looks? ui.ButtonProps The main action's by default.
---@param other_looks? ui.ButtonProps
---@return ui.Widget|false first
---@return ui.Widget[] others
function menus.buttons(menu, first_looks, other_looks)
  local buttons = {}
  for _, entry in ipairs(ENTRIES[menu] or {}) do
    buttons[#buttons + 1] = button(entry, #buttons == 0 and (first_looks or MAIN) or other_looks or {})
  end
  return table.remove(buttons, 1) or false, buttons
end

---All of a menu's buttons, looking alike.
---@param menu string
---@param looks ui.ButtonProps
---@return (ui.Widget|ui.Widget[]|false)[]
function menus.alike(menu, looks)
  return { menus.buttons(menu, looks, looks) }
end

---Buttons and mods' widgets in a grid, which scrolls when they would not fit the screen.
---@param props { columns: integer, gap: number?, most_rows: integer, height: number } `height` is for scrolling.
---@param buttons ui.Widget[]
---@param widgets ui.Widget[]
---@return ui.Widget
function menus.grid(props, buttons, widgets)
  local grid = ui.grid({ columns = props.columns, gap = props.gap, buttons, widgets })
  if #buttons + #widgets <= props.columns * props.most_rows then
    return grid
  end
  return ui.scroll({ id = "menu", height = props.height, grid })
end

return menus
