-- Shows base's own words, and nothing else.

local format = require("base:format")
local settings = require("base:settings")

local game = {}

function game.screen()
  return ui.column({
    ui.label({ id = "number", text = format.number(12345) }),
    ui.label({ id = "one", text = tr("base:about_missing", { count = 1, coins = 1 }) }),
    ui.label({ id = "many", text = tr("base:about_missing", { count = 3, coins = 3 }) }),
    ui.button({ text = tr("base:settings"), on_click = settings.open }),
  })
end

return game
