-- tests/base/example holds the examples of docs/base.md, word for word.

local fixture = require("helpers")

local function jump(game, times)
  for _ = 1, times do
    game.tap("space")
  end
  game.wait(0.1)
end

test("the manual's game pays for jumps, and sells and unlocks its hats", function()
  local game = launch({ game = "tests/base/example" })
  jump(game, 10)
  expect.truthy(game.widget("Bouncy"))
  fixture.press(game, "escape")
  fixture.click(game, "Store")
  fixture.click(game, "hop:cap")
  expect.equal({ game.widget("wallet").text, game.widget("hop:crown/status").text }, { "5", "Owned" })
  expect.truthy(game.widget("Wearing hop:cap"))
end)

test("the manual's game has its settings, its controls and a score board", function()
  local game = launch({ game = "tests/base/example" })
  fixture.press(game, "escape")
  fixture.click(game, "Scores")
  expect.truthy(game.widget("No scores yet"))
  fixture.click(game, "Back")
  fixture.click(game, "Settings")
  expect.equal(game.widget("hop:difficulty").value, "easy")
  fixture.click(game, "Controls")
  expect.equal(game.widget("hop:jump/keys/1").text, "Space")
end)
