-- Shows base's own words, and notes which mods are loaded.

local controls = require("base:controls")
local format = require("base:format")
local settings = require("base:settings")

local game = {}

function game.start()
  state.mods = system.mods()
end

function game.screen()
  return ui.column({
    ui.label({ id = "number", text = format.number(12345) }),
    ui.label({ id = "one", text = tr("base:about_missing", { count = 1, coins = 1 }) }),
    ui.label({ id = "many", text = tr("base:about_missing", { count = 3, coins = 3 }) }),
    ui.label({ id = "key", text = controls.label("left_shift") }),
    ui.button({ text = tr("base:settings"), on_click = settings.open }),
  })
end

return game
