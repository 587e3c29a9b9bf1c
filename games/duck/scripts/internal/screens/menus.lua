-- What the `action` of a menu item does on each of the menus, and how their buttons look.

local achievements = require("base:achievements")
local boards = require("internal.boards")
local flow = require("internal.screens.flow")
local mode = require("mode")
local new_entries = require("internal.new_entries")
local record = require("internal.record")
local screen_parts = require("base:screen_parts")
local settings = require("base:settings")
local upgrades = require("upgrades")

---How the first button of most menus looks: the biggest, and the one with the focus.
local MAIN = { style = "primary", size = "large", focus = true }

local menus = {}

---The `screen_widgets` of a screen.
menus.widgets = screen_parts.places("screen_widgets").widgets

---@param name string
---@return function
local function open_alone(name)
  return function()
    scene.reset(name)
  end
end

local function close()
  scene.pop()
end

---@param mode_id string?
local function open_board(mode_id)
  flow.open_board(boards.of_mode(mode_id or mode.DEFAULT))
end

---@param mode_id string?
local function open_board_after_flight(mode_id)
  if mode_id and mode.short(mode_id) ~= state.mode then
    open_board(mode_id)
  else
    flow.open_board(boards.of_flight())
  end
end

---Makes a way out of Game Over lead to a new high score first, while there is one to see.
---@param leave fun()
---@return fun()
local function past_new_entry(leave)
  return function()
    local board = boards.of_flight()
    if new_entries.rank(board) then
      flow.open_board(board)
    else
      leave()
    end
  end
end

---What Esc does at Game Over.
menus.leave_game_over = past_new_entry(flow.home)

local function play_again()
  mode.start(mode.latest())
end

---Starts the mode whose board is shown.
local function play_for_board()
  local id = scene.data().board.mode
  if id == state.mode then
    play_again()
  else
    mode.start(id)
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
  missions = open_alone("missions"),
  upgrades = open_alone("upgrades"),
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
  store = open_alone("store"),
  stats = open_alone("stats"),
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
    restart = past_new_entry(play_again),
    main_menu = menus.leave_game_over,
    missions = past_new_entry(open_alone("missions")),
    upgrades = past_new_entry(open_alone("upgrades")),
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
  missions = {},
  upgrades = {},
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

---Makes an item the main action, which takes its place among the others.
---@param items ui.ButtonProps[]
---@param id string
local function put_first(items, id)
  for index, item in ipairs(items) do
    if item.id == id then
      items[1], items[index] = item, items[1]
      return
    end
  end
end

---A menu's first button, and the rest.
---@param menu string
---@param first_looks? ui.ButtonProps The main action's by default.
---@param other_looks? ui.ButtonProps
---@return ui.Widget|false first
---@return ui.Widget[] others
function menus.buttons(menu, first_looks, other_looks)
  local items = screen_parts.buttons("duck", menu, merged(EVERYWHERE, ON_MENU[menu]))
  if menu == "over" and new_entries.rank(boards.of_flight()) then
    put_first(items, "high_scores")
  end
  local buttons = {}
  for index, item in ipairs(items) do
    local props = merged(item, index == 1 and (first_looks or MAIN) or other_looks or {})
    props.padding = { 0, 12 }
    props.selected = item.id == "upgrades" and upgrades.any_to_buy() or nil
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
