-- The main menu.

local backdrop = require("internal.view.backdrop")
local board = require("internal.board")
local controls = require("internal.controls")
local menu = require("base:menu")
local menus = require("internal.menus")
local screen_parts = require("base:screen_parts")
local title = require("internal.view.title")

local TITLE_Y, PANEL_TOP, PANEL_WIDTH = 112, 304, 380
---With more buttons than this, or a mod's widget, the panel is wider and has two columns.
local MOST_BUTTONS, WIDE_PANEL_WIDTH = 5, 660

---@type Scene
local main_menu = {}

local function play_music()
  sound.set_music(defs.rules.free_play.music)
end

function main_menu.enter()
  play_music()
  board.enter_kept()
end

main_menu.resume = play_music

function main_menu.draw(now)
  local width = system.size()
  backdrop.draw(controls.saved().background, now)
  title.shower(now)
  title.draw(width / 2, TITLE_Y, now)
end

function main_menu.screen()
  local best = board.best(board.USUAL)
  local list = menus.buttons("home")
  local widgets = menus.widgets("home")
  local is_crowded = #list > MOST_BUTTONS or #widgets > 0
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    padding = { PANEL_TOP, 0, is_crowded and 14 or 0, 0 },
    ui.panel({
      width = is_crowded and WIDE_PANEL_WIDTH or PANEL_WIDTH,
      padding = is_crowded and 10 or 18,
      is_crowded and screen_parts.scrolling({ menus.grid(list, 2), widgets }) or menu.buttons(list),
      best ~= nil
        and ui.label({ id = "best", text = best, style = "caption", weight = 700, align = "center" }),
    }),
  })
end

return main_menu
