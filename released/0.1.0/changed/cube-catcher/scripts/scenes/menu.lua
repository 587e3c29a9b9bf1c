-- The main menu.

local backdrop = require("internal.view.backdrop")
local board = require("internal.board")
local controls = require("internal.controls")
local menu = require("base:menu")
local mode = require("internal.mode")
local settings = require("base:settings")
local title = require("internal.view.title")

local TITLE_Y, PANEL_TOP, PANEL_WIDTH = 112, 304, 380

---@type Scene
local main_menu = {}

local function play_music()
  sound.set_music(defs.rules.free_play.music)
end

main_menu.enter = play_music
main_menu.resume = play_music

function main_menu.draw(now)
  local width = system.size()
  backdrop.draw(controls.saved().background, now)
  title.shower(now)
  title.draw(width / 2, TITLE_Y, now)
end

function main_menu.screen()
  local best = board.best()
  return ui.column({
    width = "100%",
    height = "100%",
    align = "center",
    padding = { PANEL_TOP, 0, 0, 0 },
    ui.panel({
      width = PANEL_WIDTH,
      padding = 18,
      menu.buttons({
        {
          id = "play",
          text = tr("play"),
          sprite = "base:icon_play",
          value = "free_play",
          on_click = mode.start,
        },
        {
          id = "challenge",
          text = tr("challenge"),
          sprite = "cube-catcher:icon_clock",
          value = "challenge",
          on_click = mode.start,
        },
        { id = "leaderboard", text = tr("leaderboard"), sprite = "base:icon_trophy", on_click = board.open },
        { id = "settings", text = tr("settings"), sprite = "base:icon_settings", on_click = settings.open },
        { id = "quit", text = tr("quit"), sprite = "base:icon_quit", on_click = system.quit },
      }),
      best ~= nil
        and ui.label({ id = "best", text = best, style = "caption", weight = 700, align = "center" }),
    }),
  })
end

return main_menu
