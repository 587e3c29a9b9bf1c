-- What the `action` of a menu item does, on each of the menus.

local board = require("internal.board")
local mode = require("mode")
local screen_parts = require("base:screen_parts")
local settings = require("base:settings")

local menus = {}

---The `screen_widgets` of a menu.
menus.widgets = screen_parts.places("screen_widgets").widgets

---@param menu "home"|"pause"|"over"
---@return ui.ButtonProps[]
function menus.buttons(menu)
  local actions = {
    play = mode.start,
    leaderboard = function(mode_id)
      mode_id = mode.short(mode_id or menu == "home" and board.USUAL or state.mode)
      board.open(mode_id, mode_id == state.mode and scene.data().rank or nil)
    end,
    settings = function()
      settings.open()
    end,
    quit = system.quit,
  }
  if menu ~= "home" then
    actions.restart = function()
      mode.start(mode.latest())
    end
    actions.main_menu = function()
      scene.reset("menu")
    end
  end
  if menu == "pause" then
    actions.resume = run.resume
  elseif menu == "over" then
    actions.watch = run.watch
    actions.share = run.share
  end
  return screen_parts.buttons("cube-catcher", menu, actions)
end

---The main action, over a grid of the others.
---@param list ui.ButtonProps[]
---@param columns integer
---@return ui.Widget
function menus.grid(list, columns)
  local main, grid = list[1], { gap = 12, columns = columns }
  if main then
    main.style, main.size, main.focus = "primary", "large", true
  end
  for index = 2, #list do
    table.insert(grid, ui.button(list[index]))
  end
  return ui.column({ gap = 12, main ~= nil and ui.button(main), ui.grid(grid) })
end

return menus
