-- Widgets and menu buttons that are definitions, so that a mod can replace, remove, reorder or add to them. The game
-- declares the kinds, with its own places and menus, and lays out what these functions return.

local def_scripts = require("def_scripts")
local script_paths = require("internal.script_paths")
local spawning = require("spawning")

local ROW_GAP = 14

---What every tick needs of a piece's definition.
---@class ScreenPiece
---@field script string?
---@field path string? For `require`.
---@field fallback_path string?
---@field order number
---@field row? string Neighbours with the same `row` stand side by side.

---@class ScreenPlaces
---@field widgets fun(place: string): ui.Widget[] The widgets of a place, in order.
---@field draw fun(now: number) Lets the pieces in the place `free` paint.

---@class MenuItem: ScriptedDef
---@field menu string
---@field name string One of the `strings`.
---@field sprite? string
---@field action? string
---@field mode? string
---@field scene? string

---@alias MenuActions table<string, fun(mode: string?)>

local screen_parts = {}

---@param kinds string[]
---@return table<string, ScreenPiece[]> pieces By place, and in order.
local function sort_into_places(kinds)
  local places = {}
  for _, kind in ipairs(kinds) do
    for _, id in ipairs(spawning.in_order(kind)) do
      local def = defs[kind][id]
      local piece = {
        script = def.script,
        path = script_paths.of(def.script, "widgets"),
        fallback_path = script_paths.of(def.fallback, "widgets"),
        order = def.order,
        row = def.row,
      }
      local pieces = places[def.place] or {}
      local index = #pieces + 1
      while index > 1 and pieces[index - 1].order > piece.order do
        index = index - 1
      end
      table.insert(pieces, index, piece)
      places[def.place] = pieces
    end
  end
  return places
end

---A mod may be switched off at any time, so its module is asked for each time.
---@param piece ScreenPiece
---@return table?
local function module_of(piece)
  return piece.path and require(piece.path) or piece.fallback_path and require(piece.fallback_path)
end

---@param piece ScreenPiece
---@return ui.Widget|ui.Widget[]|nil
local function widget_of(piece)
  local module = module_of(piece)
  if not module then
    return nil
  elseif module.screen then
    return module.screen() or nil
  elseif not module.draw then
    error(("the script `%s` in `scripts/widgets/` needs a function `screen`"):format(piece.script), 0)
  end
  return nil
end

---@param pieces ScreenPiece[]
---@return ui.Widget[]
local function widgets_of(pieces)
  local widgets, row = {}, nil
  for index, piece in ipairs(pieces) do
    if piece.row then
      row = row or { gap = ROW_GAP }
      row[#row + 1] = widget_of(piece)
      local following = pieces[index + 1]
      if not following or following.row ~= piece.row then
        table.insert(widgets, ui.row(row))
        row = nil
      end
    else
      widgets[#widgets + 1] = widget_of(piece)
    end
  end
  return widgets
end

---Sorts the definitions of some kinds by `place` and `order`. Call it once, at the top of a module.
---@param ... string Kinds whose definitions have a `place`, an `order` and a `script` in `scripts/widgets/`.
---@return ScreenPlaces
function screen_parts.places(...)
  local places = sort_into_places({ ... })
  return {
    widgets = function(place)
      return widgets_of(places[place] or {})
    end,
    draw = function(now)
      for _, piece in ipairs(places.free or {}) do
        local module = module_of(piece)
        if module and module.draw then
          module.draw(now)
        end
      end
    end,
  }
end

---What an item's button does: the first that it has of its script's `click`, its scene and its action. Any of them that
---came from a mod which is switched off is passed over, so the game's own item goes back to its action.
---@param item MenuItem
---@param is_games boolean
---@param actions MenuActions
---@return function? on_click Nil when the item is not to be shown.
---@return string? value What that is given.
local function click_handler(item, is_games, actions)
  local script = def_scripts.module(item, "menu_items")
  if script and script.is_shown and not script.is_shown() then
    return nil
  end
  local is_mode_off = item.mode ~= nil and def_scripts.is_off(item.mode, defs.modes[item.mode], "modes")
  if is_mode_off and not is_games then
    return nil
  end
  local mode = not is_mode_off and item.mode or nil
  if script and script.click then
    return script.click, mode
  elseif def_scripts.find(item.scene, "scenes") then
    return scene.push, item.scene
  elseif script and not (item.action or item.mode or item.scene) then
    error(("the script `%s` in `scripts/menu_items/` needs a function `click`"):format(item.script), 0)
  end
  return actions[item.action or item.mode and "play"], mode
end

---The buttons of one menu, from the `menu_items` definitions, in order. The button of the game's own `home_play` in the
---menu `home` has the id `play`, and a mod's has its item's full id.
---@param game string The game's id.
---@param menu string
---@param actions MenuActions What each `action` does here. An item with any other is left out.
---@return ui.ButtonProps[]
function screen_parts.buttons(game, menu, actions)
  local own_prefix = ("%s:%s_"):format(game, menu)
  local buttons = {}
  for _, id in ipairs(spawning.in_order("menu_items")) do
    local item = defs.menu_items[id]
    if item.menu == menu then
      local on_click, value = click_handler(item, id:match("^[^:]*") == game, actions)
      if on_click then
        table.insert(buttons, {
          id = id:sub(1, #own_prefix) == own_prefix and id:sub(#own_prefix + 1) or id,
          text = tr(item.name),
          sprite = item.sprite,
          value = value,
          on_click = on_click,
        })
      end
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
