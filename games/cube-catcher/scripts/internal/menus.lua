-- What the `action` of a menu item does, on each of the menus.

local achievements = require("base:achievements")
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
      local is_latest = mode_id == state.mode and board.name(mode_id) == board.current()
      scene.push("boards", {
        mode = board.name(mode_id) and mode_id or board.USUAL,
        highlight = is_latest and scene.data().rank or nil,
      })
    end,
    achievements = achievements.open,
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

---The main action, over a row of the others.
---@param list ui.ButtonProps[]
---@return ui.Widget
function menus.main_and_others(list)
  local main, row = list[1], { gap = 12, wrap = true }
  if main then
    main.style, main.size, main.focus = "primary", "large", true
  end
  for index = 2, #list do
    list[index].grow = 1
    list[index].padding = { 0, 12 }
    table.insert(row, ui.button(list[index]))
  end
  return ui.column({ gap = 12, main ~= nil and ui.button(main), ui.row(row) })
end

return menus
