local bots = require("bots")
local play = require("helpers")

local function daily_run(options)
  local game = launch(options)
  play.settle(game)
  play.click(game, "Daily Run")
  return game
end

test("one day deals the same game, whatever the player's settings and however they play", function()
  local idle = daily_run({ seed = 1, date = "2027-03-04", mods = { "tests/mods/spy" } })
  idle.wait(61)
  local settings = { ["cube-catcher:bombs"] = false, ["cube-catcher:paint"] = "cube-catcher:red" }
  local busy = daily_run({
    seed = 2,
    date = "2027-03-04",
    mods = { "tests/mods/spy" },
    save = { base = { settings = settings } },
  })
  bots.scribbler(busy, 1)
  local dealt = idle.state("spy").dealt
  expect.truthy(#dealt > 150 and busy.state().tally.cubes > 50 and busy.state().tally.threats > 0)
  expect.equal(busy.state("spy").dealt, dealt)

  local next_day = daily_run({ seed = 1, date = "2027-03-05", mods = { "tests/mods/spy" } })
  next_day.wait(1)
  expect.truthy(next_day.state("spy").dealt[1].x ~= dealt[1].x)
end)

test("a daily score goes on the board of the day on which its run began", function()
  local game = daily_run({ date = "2027-03-04", mods = { "tests/mods/short" } })
  play.catch_cubes(game, 2)
  game.date("2027-03-05")
  game.wait(game.state().time_left + 1.5)
  game.type("Ann")
  play.tap(game, "enter")
  expect.truthy(game.widget("Daily Run, 2027-03-04"))
  expect.equal(game.save("base").boards, {
    ["daily@2027-03-04"] = { { name = "Ann", score = 2, mods = { short = "1.0.0" } } },
  })

  play.click(game, "Main Menu")
  expect.equal(game.widget("best_daily").text, "No score yet")
  game.date("2027-03-04")
  play.settle(game)
  expect.equal(game.widget("best_daily").text, "Best: 2")
  play.click(game, "Leaderboard")
  play.click(game, "Daily Run")
  expect.equal(
    { game.widget("note").text, game.widget("name_1").text },
    { "2027-03-04, same for all", "Ann" }
  )
end)

test("a retry is the same game, and a day counts once towards its achievement", function()
  local game = daily_run({ mods = { "tests/mods/short" } })
  local first = game.entities()[1].x
  game.wait(10)
  play.click(game, "Play Again")
  expect.equal(game.entities()[1].x, first)
  game.wait(10)
  game.date("2027-06-01")
  play.settle(game)
  play.click(game, "Play Again")
  game.wait(10)
  play.click(game, "Main Menu")
  play.click(game, "Achievements")
  expect.truthy(game.widget("2 / 5"))
end)
