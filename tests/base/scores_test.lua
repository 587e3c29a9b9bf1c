local fixture = require("helpers")

---A save whose board "main" holds 100, 90, ... 10.
local function full_board()
  local entries = {}
  for rank = 1, 10 do
    entries[rank] = { name = "Player " .. rank, score = 110 - 10 * rank }
  end
  return { boards = { main = entries } }
end

test("a board is kept best first, and the earlier entry wins a tie", function()
  local answers = fixture.answers({
    { "scores.add", "main", "Ann", 5 },
    { "scores.add", "main", "Bob", 9 },
    { "scores.add", "main", "Cy", 5 },
    { "scores.list", "main" },
    { "scores.list", "other" },
  })
  local list = { { name = "Bob", score = 9 }, { name = "Ann", score = 5 }, { name = "Cy", score = 5 } }
  expect.equal(answers, { 1, 1, 3, list, {} })
end)

test("a score qualifies above 0 while there is room, and then above the tenth", function()
  expect.equal(
    fixture.answers({ { "scores.qualifies", "main", 0 }, { "scores.qualifies", "main", 1 } }),
    { false, 1 }
  )
  local calls = {
    { "scores.qualifies", "main", 10 },
    { "scores.qualifies", "main", 11 },
    { "scores.qualifies", "main", 101 },
  }
  expect.equal(fixture.answers(calls, full_board()), { false, 10, 1 })
end)

test("a new entry pushes out the tenth, and is announced", function()
  local game =
    fixture.call({ { "scores.add", "main", "Ann", 95 }, { "scores.add", "main", "Bob", 1 } }, full_board())
  local board = game.save("base").boards.main
  expect.equal({ #board, board[2].name, board[10].score }, { 10, "Ann", 20 })
  expect.equal(game.state("fixture").entered, { { board = "main", name = "Ann", score = 95, rank = 2 } })
end)

test("a disabled board takes nothing until it is enabled", function()
  local answers = fixture.answers({
    { "scores.disable", "main", "Closed." },
    { "scores.status", "main" },
    { "scores.offer", "main", 5 },
    { "scores.add", "main", "Ann", 5 },
    { "scores.status", "other" },
    { "scores.enable", "main" },
    { "scores.add", "main", "Ann", 5 },
  })
  expect.equal(answers, { false, false, false, false, true, false, 1 })
end)

test("a disabled board shows the reason in place of its rows", function()
  local game =
    fixture.call({ { "scores.disable", "main", "Closed." }, { "scores.open", "main" } }, full_board())
  expect.truthy(game.widget("Closed."))
  expect.falsy(game.widget("Player 1"))
end)

test("an empty board says so", function()
  expect.truthy(fixture.call({ { "scores.open", "main" } }).widget("No scores yet"))
end)

test("a board shows all ten rows, with the new one larger", function()
  local game =
    fixture.call({ { "scores.open", "main", { title = "Best Runs", highlight = 4 } } }, full_board())
  expect.truthy(game.widget("Best Runs") and game.widget("Player 1") and game.widget("Player 10"))
  expect.truthy(game.widget("Player 4").rect[4] > game.widget("Player 5").rect[4])
end)

test("a game's own button closes the board and gives its id", function()
  local game =
    fixture.call({ { "scores.open", "main", { buttons = { { id = "again", text = "Play Again" } } } } })
  fixture.click(game, "Play Again")
  expect.equal({ game.scene(), game.state("fixture").result }, { "fixture:home", "again" })
end)

test("the name dialog enters a name as it was typed, and offers it again next time", function()
  local name = '"Zoë" <b>日本'
  local game = fixture.call({ { "scores.offer", "main", 7 } })
  game.type("  " .. name .. " ")
  fixture.press(game, "enter")
  expect.equal(game.state("fixture").result, { name = name, rank = 1 })

  game = game.relaunch()
  fixture.click(game, "Call")
  fixture.click(game, "Save")
  expect.equal(game.save("base").boards.main, { { name = name, score = 7 }, { name = name, score = 7 } })
end)

test("typing replaces the last name", function()
  local game = fixture.call(
    { { "scores.offer", "main", 7 } },
    { settings = { ["base:player_name"] = "Ann" } }
  )
  game.type("Bob")
  fixture.press(game, "enter")
  expect.equal(game.state("fixture").result.name, "Bob")
end)

test("a blank name cannot be entered", function()
  local game = fixture.call({ { "scores.offer", "main", 7 } })
  game.type("   ")
  fixture.press(game, "enter")
  expect.equal({ game.scene(), game.widget("Save").enabled }, { "base:name_dialog", false })
end)

test("Skip and Esc close the name dialog and enter nothing", function()
  local game = fixture.call({ { "scores.offer", "main", 7 } })
  fixture.click(game, "Skip")
  fixture.click(game, "Call")
  game.type("Ann")
  fixture.press(game, "escape")
  expect.equal({ game.scene(), game.state("fixture").entered }, { "fixture:home", {} })
end)

test("first place sounds grander than the rest", function()
  expect.contains(
    fixture.call({ { "scores.offer", "main", 101 } }, full_board()).look().sounds,
    "base:first_place"
  )
  expect.contains(
    fixture.call({ { "scores.offer", "main", 100 } }, full_board()).look().sounds,
    "base:high_score"
  )
end)

test("a score whose dialog is open when the game closes is entered once, under the last name", function()
  local game = fixture.call(
    { { "scores.offer", "main", 7 } },
    { settings = { ["base:player_name"] = "Ann" } }
  )
  for _ = 1, 2 do
    game = game.relaunch()
    game.wait(0.1)
    expect.equal(game.save("base").boards.main, { { name = "Ann", score = 7 } })
  end
end)

test("a score that was skipped is not entered at the next launch", function()
  local game = fixture.call({ { "scores.offer", "main", 7 } })
  fixture.click(game, "Skip")
  game = game.relaunch()
  game.wait(0.1)
  expect.equal(game.save("base"), {})
end)

test("a name is entered though the board was disabled while it was typed", function()
  local game = fixture.call({ { "scores.offer", "main", 7 }, { "scores.disable", "main", "Closed." } })
  game.type("Ann")
  fixture.press(game, "enter")
  expect.equal(game.save("base").boards.main, { { name = "Ann", score = 7 } })
end)
