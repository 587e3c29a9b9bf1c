-- The main menu. Over a paused game, it offers to resume or restart it.

local backdrop = require("view.backdrop")
local board = require("board")
local daily = require("base:daily")
local day_streak = require("internal.day_streak")
local demo = require("view.demo")
local menu = require("base:menu")
local menus = require("internal.menus")
local mode = require("mode")
local palette = require("view.palette")
local screen_parts = require("base:screen_parts")

local COLUMN_LEFT, COLUMN_WIDTH = 130, 360
---The most buttons that fit under the logo.
local MOST_BUTTONS = 6
local LOGO_HEIGHT, SMALL_LOGO_HEIGHT = 180, 100
local DEMO_X, DEMO_Y = 890, 350

---@class MainMenu: Scene
local main_menu = {}

---@return string
local function subtitle()
  if run.active() and state.lock then
    return tr("paused_lock", { level = state.level, left = state.lock.left })
  elseif run.active() then
    return tr("paused_game", { level = state.level, score = state.score })
  end
  return tr("tagline")
end

---Inside the ring: the best score, or how to play until there is one.
---@return ui.Widget
local function ring_text()
  local best = board.best()
  return ui.column({
    left = DEMO_X - 120,
    top = DEMO_Y - 120,
    width = 240,
    height = 240,
    align = "center",
    justify = "center",
    best
        and {
          ui.label({ text = tr("best"), style = "caption", weight = 700, spacing = 4 }),
          ui.label({ id = "best", text = best, style = "display" }),
        }
      or ui.label({ text = tr("aim"), size = 24, weight = 700, align = "center", wrap = true, width = 200 }),
  })
end

---How far the player has come in a mode: its level, or the days in a row on which it was played.
---@param mode_id string
---@return string?
local function progress_words(mode_id)
  local level = mode.kept_level(mode_id)
  if level then
    return tr("level", { level = level })
  end
  local today = defs.modes[mode_id].daily and daily.today()
  local days = today and day_streak.on(today) or 0
  return days > 0 and tr("days_in_a_row", { count = days }) or nil
end

---@param props ui.ButtonProps
local function add_progress(props)
  local words = props.on_click == mode.start and props.value and progress_words(props.value)
  if words then
    props[1] = ui.row({
      background = "ink",
      radius = 14,
      height = 28,
      padding = { 0, 12 },
      ui.label({ id = props.id .. "_progress", text = words, color = "perfect", size = 15, weight = 700 }),
    })
  end
end

---The logo gives up room to a menu that mods have made longer.
---@param name "home"|"pause"
---@return ui.Widget[]
local function logo_and_buttons(name)
  local list = menus.buttons(name)
  local widgets = menus.widgets(name)
  for _, props in ipairs(list) do
    add_progress(props)
  end
  local fits = #list <= MOST_BUTTONS and #widgets == 0
  return {
    ui.image({ sprite = "logo", height = fits and LOGO_HEIGHT or SMALL_LOGO_HEIGHT }),
    ui.label({ text = subtitle(), tone = "muted", size = 18, align = "center", margin = { 0, 0, 24, 0 } }),
    fits and menu.buttons(list) or screen_parts.scrolling({ menu.buttons(list), widgets }),
  }
end

---@param choice? string The button that closed the leaderboard.
function main_menu.resume(choice)
  sound.set_music("menu")
  if not run.active() then
    state.mode = nil
  end
  board.resume(choice)
end

function main_menu.enter()
  main_menu.resume()
  if not run.active() then
    board.enter_kept()
  end
end

function main_menu.draw(now)
  local colors = palette.of(run.active() and state.level or 1)
  backdrop.draw(colors, now, 0)
  draw.group({ x = DEMO_X, y = DEMO_Y }, function()
    demo.draw(colors, now)
  end)
end

function main_menu.screen()
  local paused = run.active()
  return ui.column({
    width = "100%",
    height = "100%",
    on_cancel = paused and run.resume or nil,
    -- The ring is drawn on the same side in every language.
    mirror = false,
    ui.column({
      mirror = true,
      left = COLUMN_LEFT,
      width = COLUMN_WIDTH,
      top = 8,
      bottom = 24,
      justify = "center",
      logo_and_buttons(paused and "pause" or "home"),
    }),
    ring_text(),
  })
end

return main_menu
