-- The main menu. Over a paused game, it offers to resume or restart it.

local backdrop = require("view.backdrop")
local board = require("board")
local demo = require("view.demo")
local menu = require("base:menu")
local menus = require("internal.menus")
local palette = require("view.palette")
local screen_parts = require("base:screen_parts")

local COLUMN_LEFT, COLUMN_WIDTH = 130, 360
---The most buttons that fit under the logo.
local MOST_BUTTONS = 6
local DEMO_X, DEMO_Y = 890, 350

---@class MainMenu: Scene
local main_menu = {}

---@return string
local function subtitle()
  if run.active() then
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

---@param name "home"|"pause"
---@return ui.Widget
local function buttons(name)
  local list = menus.buttons(name)
  local widgets = menus.widgets(name)
  if #list <= MOST_BUTTONS and #widgets == 0 then
    return menu.buttons(list)
  end
  return screen_parts.scrolling({ menu.buttons(list), widgets })
end

function main_menu.resume()
  sound.set_music("menu")
  if not run.active() then
    state.mode = nil
  end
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
      top = 0,
      bottom = 40,
      justify = "center",
      ui.image({ sprite = "logo", height = 210 }),
      ui.label({ text = subtitle(), tone = "muted", size = 18, align = "center", margin = { 0, 0, 24, 0 } }),
      buttons(paused and "pause" or "home"),
    }),
    ring_text(),
  })
end

return main_menu
