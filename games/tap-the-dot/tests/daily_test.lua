local bot = require("bot")
local play = require("helpers")

local DAY, NEXT_DAY = "2027-03-09", "2027-03-10"

local function open(game)
  play.settle(game)
  play.click(game, "daily")
  return game
end

---Plays a daily run that is at rest to its end, with one perfect hit.
local function score_two(game)
  play.tap(game)
  play.hit(game)
  play.lose(game)
end

---The kind, direction and level of the first dots. The bot lets those in `lost` get away.
local function deal(options, lost)
  local game = open(launch(options))
  local dots = game.defs().dots
  local dealt = {}
  play.tap(game)
  while game.state().dot_number <= 25 do
    local state = game.state()
    dealt[state.dot_number] = dealt[state.dot_number]
      or { state.dot_def, state.speed, state.level, ("%.3f"):format(state.leg.distance) }
    if lost[state.dot_number] then
      play.approach(game, 15)
      play.settle(game)
    else
      bot.move(game, dots, 0.01)
    end
  end
  return dealt, game.state()
end

test("a day deals the same dots whatever the seed, the save and the play, and the next day others", function()
  local first, state = deal({ date = DAY, seed = 1 }, {})
  local save = { ["tap-the-dot"] = { locks = { lock = { level = 50 } } } }
  local second, other_state = deal({ date = DAY, seed = 2, save = save }, { [2] = true, [5] = true })
  expect.equal({ state.lives, other_state.lives }, { 3, 1 })
  expect.equal(second, first)
  expect.truthy(deal({ date = NEXT_DAY, seed = 1 }, {})[1][4] ~= first[1][4])
end)

test("a day has three kinds, whose cards show from the start, and which open levels 2, 3 and 4", function()
  local game = open(launch({ date = DAY }))
  local dealt, state = deal({ date = DAY }, {})
  local kinds = { ["tap-the-dot:plain"] = true }
  expect.equal(#state.featured, 3)
  for place, kind in ipairs(state.featured) do
    expect.truthy(game.widget(game.defs().strings[kind.id .. "_hint"].text))
    expect.equal(dealt[5 * place + 1][1], kind.id)
    kinds[kind.id] = true
  end
  for id in pairs(state.dealt) do
    expect.truthy(kinds[id], id)
  end
end)

test("every kind has its day within a fortnight", function()
  local kinds = {}
  local count = 0
  for day = 10, 23 do
    for _, kind in ipairs(open(launch({ date = "2027-03-" .. day })).state().featured) do
      count = count + (kinds[kind.id] and 0 or 1)
      kinds[kind.id] = true
    end
  end
  expect.equal(count, 7)
end)

test("a perfect hit scores one more", function()
  local game = open(launch({ date = DAY }))
  play.tap(game)
  play.tap_at(game, 10)
  expect.equal(game.state().score, 1)
  play.hit(game)
  expect.equal(game.state().score, 3)
end)

test("a score goes on its day's board, which Home reaches from the usual one", function()
  local game = open(launch({ date = DAY }))
  expect.equal(game.widget("date").text, "Daily Run, " .. DAY)
  score_two(game)
  play.enter_name(game, "Ann")
  expect.equal(game.widget("subtitle").text, "Daily Run, " .. DAY)

  game = game.relaunch({ date = DAY })
  play.settle(game)
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), {})
  play.click(game, "Today")
  expect.truthy(game.widget("Daily Run, " .. DAY))
  expect.equal(play.rows(game), { "Ann 2" })
  game.date(NEXT_DAY)
  play.click(game, "All Time")
  play.click(game, "Today")
  expect.truthy(game.widget("Daily Run, " .. NEXT_DAY))
  expect.equal(play.rows(game), {})
end)

test("both boards can be seen from a game, which stays paused", function()
  local game = play.start({ date = DAY })
  play.hit(game)
  for _, button in ipairs({ "Leaderboard", "Today", "All Time", "Back" }) do
    play.click(game, button)
  end
  expect.truthy(game.widget("Tap to continue"))
  play.tap(game)
  play.lose(game)
  expect.equal(game.scene(), "base:name_dialog")
end)

test("a run that crosses midnight keeps its day, and the retry is of the new one", function()
  local game = open(launch({ date = DAY }))
  game.date(NEXT_DAY)
  score_two(game)
  play.enter_name(game, "Ann")
  play.click(game, "Leaderboard")
  expect.truthy(game.widget("Daily Run, " .. DAY))
  expect.equal(play.rows(game), { "Ann 2" })
  play.click(game, "Back")
  play.click(game, "Play Again")
  expect.equal(game.widget("date").text, "Daily Run, " .. NEXT_DAY)
end)

test("days in a row are counted once each, over a leap day and a new year, until one is left out", function()
  local game = launch()
  local days = {
    { "2027-12-31", "1 day" },
    { "2028-01-01", "2 days" },
    { "2028-01-01", "2 days" },
    { "2028-02-28", "1 day" },
    { "2028-02-29", "2 days" },
    { "2028-03-01", "3 days" },
  }
  for _, day in ipairs(days) do
    game.date(day[1])
    open(game)
    play.tap(game)
    play.lose(game)
    play.click(game, "Main Menu")
    expect.equal(game.widget("daily_progress").text, day[2], day[1])
  end
  game.date("2028-03-03")
  play.settle(game)
  expect.falsy(game.widget("daily_progress"))
end)

for _, language in ipairs({ "en", "fr" }) do
  test("nothing overlaps in a daily run, in " .. language, function()
    for day = 10, 14 do
      play.expect_no_overlap(open(launch({ date = "2027-03-" .. day, language = language })))
    end
  end)
end
