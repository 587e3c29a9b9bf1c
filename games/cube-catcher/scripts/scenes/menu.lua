-- The main menu: a card for each way to play, over a row of the other items.

local backdrop = require("internal.view.backdrop")
local board = require("internal.board")
local controls = require("internal.controls")
local menus = require("internal.menus")
local mode = require("mode")
local mode_card = require("internal.view.mode_card")
local screen_parts = require("base:screen_parts")
local title = require("internal.view.title")

local TITLE_Y, PANEL_TOP, PANEL_WIDTH = 112, 320, 980
---Any further mode gets a plain button.
local MOST_CARDS = 3
local GAP = 12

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
  local cards, others = {}, {}
  for index, button in ipairs(menus.buttons("home")) do
    button.focus = index == 1
    if button.on_click == mode.start and #cards < MOST_CARDS then
      table.insert(cards, mode_card.widget(button))
    else
      button.grow, button.size = 1, "small"
      table.insert(others, ui.button(button))
    end
  end
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    padding = { PANEL_TOP, 0, 14, 0 },
    ui.panel({
      width = PANEL_WIDTH,
      padding = 14,
      screen_parts.scrolling({
        ui.grid({ columns = math.max(#cards, 1), gap = GAP, cards }),
        ui.row({ gap = GAP, wrap = true, others }),
        menus.widgets("home"),
      }),
    }),
  })
end

return main_menu
