local fixture = require("helpers")

local function with_almanac(date)
  local game = launch({ game = "tests/base/fixture", mods = { "tests/base/mods/almanac" }, date = date })
  game.wait(1 / 60)
  return game
end

local function today(game)
  return game.state("almanac").today
end

test("the date is known in the first tick, and is fixed unless a test gives another", function()
  expect.equal(today(with_almanac()), "2027-01-01")
  local game = with_almanac("2028-02-28")
  expect.equal(today(game), "2028-02-28")
  game.date("2028-02-29")
  game.wait(0.1)
  expect.equal(today(game), "2028-02-29")
  game = game.relaunch()
  game.wait(0.1)
  expect.equal(today(game), "2028-02-29")
  expect.fails(function()
    game.date("2027-02-29")
  end, "is not a date")
end)

test("the date outlasts a reload, a rewind to before midnight, and one to the launch", function()
  local game = with_almanac("2027-03-04")
  game.wait(2)
  game.date("2027-03-05")
  game.wait(1)
  game.reload()
  for _, seconds in ipairs({ 0, 2, 100 }) do
    game.rewind(seconds)
    game.wait(0.1)
    expect.equal(today(game), "2027-03-05")
  end
end)

test("a game that does not use the date is not told it", function()
  local game = fixture.launch()
  game.wait(0.1)
  expect.equal(game.state("base"), { caught_up = true })
end)

test("each day has its own seed and board, and a wrong date is the caller's fault", function()
  local answers = fixture.answers({
    { "daily.seed", "2027-01-02" },
    { "daily.board", "main", "2027-01-02" },
    { "daily.seed", "2 January" },
    { "daily.board", "main" },
  })
  expect.equal({ answers[1], answers[2] }, { 20270102, "main@2027-01-02" })
  expect.contains(answers[3], "`date` must be a date")
  expect.contains(answers[4], "`date` must be a date")
end)

test("a mod cannot forge the date", function()
  local game = with_almanac()
  fixture.press(game, "3")
  expect.equal(game.state("almanac"), { today = "2027-01-01", forged = { emitted = false, called = false } })
end)

test("a mod's daily board counts once however many days it is played, and made-up days count each", function()
  local game = with_almanac()
  for year = 2028, 2147 do
    game.date(year .. "-06-01")
    game.tap("1")
    game.wait(0.05)
  end
  local boards = game.save("base").boards
  for _, date in ipairs({ "2028-06-01", "2147-06-01" }) do
    expect.equal(boards["almanac:mode@" .. date][1].score, 5)
  end
  fixture.press(game, "2")
  expect.equal(game.state("almanac").days, 99)
end)

test("a score that is refused for a day that has closed stays on that day's board", function()
  local game = with_almanac("2027-01-09")
  game.server({
    address = "http://scores.example",
    status = "online",
    boards = { ["daily@2027-01-09"] = {} },
    replaces = { ["daily@2027-01-09"] = true },
    submission = { number = 1, board = "daily@2027-01-02", name = "Ann", score = 7, status = "refused" },
  })
  game.wait(0.1)
  expect.equal(game.save("base").boards, { ["daily@2027-01-02"] = { { name = "Ann", score = 7 } } })
end)
