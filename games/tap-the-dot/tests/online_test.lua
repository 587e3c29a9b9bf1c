local helpers = require("helpers")

---What the runtime says of a server whose board holds Ann's 5.
local function news(status, submission)
  local entries = status == "online" and { { id = 7, name = "Ann", score = 5 } } or {}
  return {
    address = "http://127.0.0.1:1",
    status = status,
    reason = status == "offline" and "it does not answer" or nil,
    boards = { main = entries },
    replaces = { main = true },
    submission = submission,
  }
end

local function finish(status, options)
  local game = helpers.open(options)
  game.server(news(status))
  helpers.tap(game)
  helpers.hit(game, 2)
  helpers.lose(game)
  return game
end

local function submissions(game)
  local found = {}
  for _, request in ipairs(game.requests()) do
    found[#found + 1] = request.type == "submit" and request.board .. " " .. request.name or nil
  end
  return found
end

test("with a server, a score goes there and not into the save", function()
  local game = finish("online")
  helpers.enter_name(game, "Bo")
  expect.equal(submissions(game), { "main Bo" })
  game.wait(1)
  helpers.click(game, "Leaderboard")
  expect.equal(helpers.rows(game), { "Ann 5" })
  expect.falsy(game.save("base").boards)
end)

test("a refusal is shown over the board, with its reason", function()
  local game = finish("online")
  helpers.enter_name(game, "Bo")
  game.server(
    news("online", { number = 1, board = "main", status = "refused", reason = "that seed is taken" })
  )
  game.wait(1)
  expect.truthy(game.widget("That seed is taken"))
end)

test("no name is asked for while the server is out of reach", function()
  local game = finish("offline")
  expect.falsy(game.scene() == "base:name_dialog")
  expect.equal(submissions(game), {})
end)

test("a modded run stays on this machine, and is marked", function()
  local game = finish("online", { mods = { "tests/mods/fast" } })
  helpers.enter_name(game, "Bo")
  expect.equal(submissions(game), {})
  expect.equal(game.save("base").boards.main[1].mods, { fast = "1.0.0" })
  game.wait(1)
  helpers.click(game, "Leaderboard")
  expect.truthy(game.widget("Modded"))
end)

test("a score that the server refuses is kept under the board, once however often that is heard", function()
  local game = finish("online")
  helpers.enter_name(game, "Bo")
  for number = 1, 2 do
    local refusal = { number = number, board = "main", status = "refused", name = "Bo", score = 2, seed = 9 }
    game.server(news("online", refusal))
    game.wait(1)
  end
  helpers.click(game, "Leaderboard")
  expect.equal({ helpers.rows(game), game.widget("board_unsent_name_1").text }, { { "Ann 5" }, "Bo" })
  expect.equal(game.save("base").boards.main, { { name = "Bo", score = 2 } })
end)

test("a name is sent though the server has gone while it was typed", function()
  local game = finish("online")
  game.server(news("offline"))
  helpers.enter_name(game, "Bo")
  expect.equal(submissions(game), { "main Bo" })
end)

test("a daily run goes to the server's board of its day", function()
  local game = launch({ date = "2027-03-09" })
  local today = news("online")
  today.boards["daily@2027-03-09"] = {}
  game.server(today)
  helpers.settle(game)
  helpers.click(game, "Daily Run")
  helpers.tap(game)
  helpers.hit(game)
  helpers.lose(game)
  helpers.enter_name(game, "Bo")
  expect.equal(submissions(game), { "daily@2027-03-09 Bo" })
end)
