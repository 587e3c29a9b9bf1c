-- What the `action` of a menu item does on each of the menus, and how their buttons look.

local achievements = require("base:achievements")
local flow = require("internal.screens.flow")
local mode = require("mode")
local record = require("internal.record")
local screen_parts = require("base:screen_parts")
local settings = require("base:settings")

---How the first button of most menus looks: the biggest, and the one with the focus.
local MAIN = { style = "primary", size = "large", focus = true }

local menus = {}

---The `screen_widgets` of a screen.
menus.widgets = screen_parts.places("screen_widgets").widgets

---@param name string
---@return function
local function switch_to(name)
  return function()
    scene.switch(name)
  end
end

local function close()
  scene.pop()
end

---@param mode_id string?
local function open_board(mode_id)
  scene.switch("high_scores", { board = record.board(mode_id or mode.DEFAULT) })
end

---Game Over's data has the `rank` of a flight that has made its board.
---@param mode_id string?
local function open_board_after_flight(mode_id)
  local board = record.board(mode_id)
  local rank = board == record.board() and scene.data().rank or nil
  scene.reset(rank and "new_high_score" or "high_scores", { rank = rank, board = board })
end

local function play_again()
  mode.start(mode.latest())
end

---Starts the mode whose board is shown.
local function play_for_board()
  local board = scene.data().board
  if board == state.mode then
    play_again()
  else
    mode.start(board)
  end
end

---Practice starts its level again, and anything else is a new flight.
local function restart()
  if run.options().practice then
    mode.practise(state.first_level)
  else
    play_again()
  end
end

---@return ui.ButtonProps[]
local function home_button()
  return { { id = "home", text = tr("home"), sprite = "base:icon_home" } }
end

---@type MenuActions
local EVERYWHERE = {
  play = mode.start,
  quit = record.quit,
  main_menu = flow.home,
  settings = function()
    settings.open()
  end,
  achievements = function()
    achievements.open()
  end,
}

---@type MenuActions
local AT_HOME = {
  leaderboard = open_board,
  store = switch_to("store"),
  stats = switch_to("stats"),
  settings = function()
    settings.open({ back = false, buttons = home_button() })
  end,
}

---What each menu has besides, or instead.
---@type table<string, MenuActions>
local ON_MENU = {
  home = AT_HOME,
  home_corner = AT_HOME,
  pause = {
    resume = close,
    restart = restart,
    settings = function()
      settings.open({ buttons = home_button() })
    end,
  },
  over = {
    restart = play_again,
    leaderboard = open_board_after_flight,
    watch = run.watch,
    share = run.share,
    replay_level = function()
      mode.practise(state.level)
    end,
  },
  high_scores = { restart = play_for_board },
  stats = {
    share_stats = function()
      scene.push("share")
    end,
  },
  share = { back = close },
  store = {},
}

---@param first table
---@param second table
---@return table
local function merged(first, second)
  local both = {}
  for _, part in ipairs({ first, second }) do
    for name, value in pairs(part) do
      both[name] = value
    end
  end
  return both
end

---A menu's first button, and the rest.
---@param menu string
---@param first_looks? ui.ButtonProps The main action's by default.
---@param other_looks? ui.ButtonProps
---@return ui.Widget|false first
---@return ui.Widget[] others
function menus.buttons(menu, first_looks, other_looks)
  local buttons = {}
  for index, item in ipairs(screen_parts.buttons("duck", menu, merged(EVERYWHERE, ON_MENU[menu]))) do
    local props = merged(item, index == 1 and (first_looks or MAIN) or other_looks or {})
    props.padding = { 0, 12 }
    if menu == "over" and item.id == "high_scores" then
      props.selected = scene.data().rank ~= nil
    end
    buttons[index] = ui.button(props)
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
