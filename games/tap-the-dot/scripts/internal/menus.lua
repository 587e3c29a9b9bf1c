-- What the `action` of a menu item does, on each of the menus.

local board = require("board")
local mode = require("mode")
local screen_parts = require("base:screen_parts")
local settings = require("base:settings")

local menus = {}

---The `screen_widgets` of a menu.
menus.widgets = screen_parts.places("screen_widgets").widgets

---@param mode_id string?
local function open_board(mode_id)
  local is_this_game = not mode_id or mode.short(mode_id) == state.mode
  board.open(is_this_game and scene.data().rank or nil, mode_id)
end

local function restart()
  mode.start(mode.latest())
end

---@param menu "home"|"pause"|"over"|"opened"|"jammed"
---@return ui.ButtonProps[]
function menus.buttons(menu)
  local actions = {
    play = mode.start,
    leaderboard = open_board,
    settings = function()
      settings.open()
    end,
    quit = system.quit,
  }
  if menu == "pause" then
    actions.resume = run.resume
    actions.restart = restart
    actions.main_menu = function()
      scene.reset("menu")
    end
  elseif menu ~= "home" then
    actions.restart = restart
    actions.main_menu = function()
      scene.pop()
    end
    actions.watch = run.watch
    actions.share = run.share
  end
  return screen_parts.buttons("tap-the-dot", menu, actions)
end

return menus
