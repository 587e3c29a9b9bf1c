local play = require("helpers")

local FULL_BOARD = { 9, 8, 7, 6, 5, 4, 3, 3, 2, 2 }

test("U7 losing the last life to a miss opens the end screen", function()
  local game = play.start()
  for _ = 1, 9 do
    play.tap(game)
  end
  expect.equal({ game.scene(), game.widget("lives").text }, { "tap-the-dot:play", "1 life" })
  play.tap(game)
  expect.equal(game.scene(), "tap-the-dot:results")
end)

test("S7 losing the last life by passing the dot opens the end screen", function()
  local game = play.start()
  game.wait(16)
  expect.equal({ game.scene(), game.state().lives }, { "tap-the-dot:results", 0 })
end)

test("U8 the end screen says that the game is lost, and shows the score", function()
  local game = play.finish(3)
  play.click(game, "Skip")
  expect.truthy(game.widget("Game Over"))
  expect.truthy(game.widget("You lost your last life."))
  expect.equal(game.widget("score").text, "3")
end)

test("the end screen plots the timing, and gives its average", function()
  local game = play.start()
  play.tap_at(game, -12)
  play.tap_at(game, 0)
  play.tap_at(game, 3.6)
  play.lose(game)
  play.click(game, "Skip")
  expect.truthy(game.widget("plot"))
  expect.equal(game.widget("average").text, "On average 23 ms early")
  expect.equal({ game.widget("perfect_hits").text, game.widget("best_streak").text }, { "1", "3" })
end)

test("U9 the end screen leads to the leaderboard and to the main menu", function()
  local game = play.finish(0)
  play.click(game, "Leaderboard")
  expect.equal(game.scene(), "base:leaderboard")
  play.click(game, "Back")
  play.click(game, "Main Menu")
  expect.equal(game.scene(), "tap-the-dot:menu")
  expect.truthy(game.widget("Play"))
  expect.falsy(game.widget("Resume"))
end)

test("a retry is one press away, but a last frantic tap does not set it off", function()
  local game = play.start()
  for _ = 1, 14 do
    play.tap(game)
  end
  expect.equal(game.scene(), "tap-the-dot:results")
  game.wait(1)
  play.tap(game)
  expect.equal({ game.scene(), game.state().lives, game.state().bar }, { "tap-the-dot:play", 10, 0 })
end)

test("U10 a score above 0 asks for a name while there is room, and is kept with it", function()
  local game = play.finish(2)
  expect.equal(game.scene(), "base:name_dialog")
  play.enter_name(game, "Zoë 日本")
  expect.equal(game.widget("standing").text, "No. 1 on the leaderboard")
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), { "Zoë 日本 2" })
  expect.truthy(game.widget("new_entry"))
end)

test("U10 the player may skip the name, and then nothing is entered", function()
  local game = play.finish(2)
  play.click(game, "Skip")
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), {})
end)

test("S8 a score of 0, or one that only equals the tenth, asks for no name", function()
  expect.equal(play.finish(0).scene(), "tap-the-dot:results")
  expect.equal(play.finish(2, play.with_board(FULL_BOARD)).scene(), "tap-the-dot:results")
end)

test("S8 a score above the tenth pushes it out, and goes under the earlier entries that it ties", function()
  local game = play.finish(3, play.with_board(FULL_BOARD))
  play.enter_name(game, "Ann")
  play.click(game, "Leaderboard")
  local rows = play.rows(game)
  expect.equal(
    { #rows, rows[7], rows[8], rows[9], rows[10] },
    { 10, "Old 7 3", "Old 8 3", "Ann 3", "Old 9 2" }
  )
end)

test("S9 with no server set, the board is kept on this machine", function()
  local game = play.finish(1)
  play.enter_name(game, "Ann")
  game = game.relaunch()
  expect.equal(game.widget("best").text, "1")
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), { "Ann 1" })
end)

test("S9 a board that is out of reach says why, asks for no name and takes no score", function()
  local options = play.with_board({ 1 })
  options.mods = { "tests/mods/offline" }
  local game = play.finish(2, options)
  expect.equal(game.scene(), "tap-the-dot:results")
  play.click(game, "Leaderboard")
  expect.truthy(game.widget("The server is out of reach."))
  expect.equal(play.rows(game), {})
  expect.equal(game.save("base").boards.main, { { name = "Old 1", score = 1 } })
end)
