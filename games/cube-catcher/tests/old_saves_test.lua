local play = require("helpers")

---What Coinop 0.1.0 saved after a challenge, as in its tests/formats/0.1.0/player/saves/cube-catcher.json.
local function returning_player()
  return {
    versions = { base = "1.0.0", ["cube-catcher"] = "1.0.0" },
    save = {
      base = {
        boards = { challenge = { { name = "Zoë", score = 587 } } },
        settings = { ["base:player_name"] = "Zoë" },
      },
    },
    mods = { "tests/mods/short" },
  }
end

test("a score from the old rules has a tab of its own, and earns no stars", function()
  local game = launch(returning_player())
  expect.equal(game.widget("best_challenge").text, "No score yet")
  play.click(game, "Leaderboard")
  expect.falsy(game.widget("name_1"))
  play.click(game, "Old Rules")
  expect.equal({ game.widget("name_1").text, game.widget("score_1").text }, { "Zoë", "587" })
end)

test("a new score starts a new board, under the old name, and leaves the old board alone", function()
  local game = play.challenge(returning_player())
  play.catch_cubes(game, 2)
  game.wait(game.state().time_left + 1.5)
  play.tap(game, "enter")
  expect.equal(game.relaunch().save("base").boards, {
    challenge = { { name = "Zoë", score = 587 } },
    challenge_2 = { { name = "Zoë", score = 2, mods = { short = "1.0.0" } } },
  })
end)

test("a new player sees no old board", function()
  local game = launch()
  play.click(game, "Leaderboard")
  expect.fails(function()
    game.click("Old Rules")
  end)
end)
