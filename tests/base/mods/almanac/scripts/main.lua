-- Uses the date as a mod would. 1 enters a score for today, 2 for ever more other days, and 3 tries to forge the date.

local daily = require("base:daily")
local scores = require("base:scores")

local deeds = {}

deeds["1"] = function()
  scores.add(daily.board("almanac:mode", daily.today()), "Ann", 5)
end

deeds["2"] = function()
  state.days = 0
  while pcall(scores.add, daily.board("almanac:mode", ("%04d-01-01"):format(state.days)), "Ann", 5) do
    state.days = state.days + 1
  end
end

deeds["3"] = function()
  local news = { date = "1999-12-31" }
  state.forged = {
    emitted = pcall(emit, "base:date_changed", news),
    called = pcall(require("base:main").on.date_changed, news),
  }
end

local almanac = {}

function almanac.input(event)
  if event.type == "press" then
    deeds[event.button]()
  end
end

function almanac.tick()
  state.today = daily.today()
end

return almanac
