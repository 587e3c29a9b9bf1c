local function start(opponent)
  local game = launch({ save = { ["four-in-a-row"] = { opponent = "four-in-a-row:" .. opponent } } })
  game.wait(0.1)
  return game
end

---Clicks each column, and waits for the reply.
local function play(game, columns)
  for _, column in ipairs(columns) do
    game.tap("mouse_left", 320 + 80 * column, 400)
    game.wait(2)
  end
end

local function discs(game)
  local count = 0
  for _, entity in ipairs(game.look().entities) do
    if (entity.def == "four-in-a-row:sun" or entity.def == "four-in-a-row:moon") and entity.y > 150 then
      count = count + 1
    end
  end
  return count
end

test("keys and pad pick a column, wrapping at the edge, and the moon replies", function()
  local game = start("sleepy")
  for _, button in ipairs({ "left", "left", "left", "left", "space" }) do
    game.tap(button)
  end
  game.wait(2)
  game.tap("pad_right")
  game.tap("pad_south")
  game.wait(2)
  local moves = game.state().moves
  expect.equal({ moves[1], moves[3], #moves }, { 7, 1, 4 })
  expect.equal(discs(game), 4)
end)

test("a click out of turn or beside the board plays nothing", function()
  local game = start("sleepy")
  game.tap("mouse_left", 100, 100)
  game.tap("mouse_left", 400, 400)
  game.tap("mouse_left", 480, 400)
  game.wait(0.1)
  expect.equal(game.state().moves, { 1 })
end)

test("a full column takes no more", function()
  local game = start("sleepy")
  play(game, { 4, 4, 4, 4 })
  expect.equal(game.state().moves, { 4, 4, 4, 4, 4, 4 })
  expect.truthy(game.widget("Your turn"))
end)

test("the moon blocks three in a row", function()
  local game = start("sleepy")
  play(game, { 1, 1, 1 })
  expect.equal(game.state().moves[6], 1)
end)

test("undo takes back a move and its reply, even before the reply comes", function()
  local game = start("awake")
  expect.falsy(game.widget("Undo").enabled)
  play(game, { 1, 2 })
  game.click("Undo")
  game.wait(0.5)
  expect.equal(discs(game), 2)
  for _, delay in ipairs({ 0.1, 0.9, 1.3 }) do
    game.tap("space")
    game.wait(delay)
    game.tap("pad_west")
    game.wait(2)
    expect.equal({ #game.state().moves, discs(game) }, { 2, 2 })
  end
end)

test("a win is counted once, and the tally is kept", function()
  local game = start("sleepy")
  play(game, { 4, 3, 5, 2 })
  expect.truthy(game.widget("You win!"))
  game.tap("u")
  game.wait(0.1)
  expect.equal(discs(game), 7)
  game.click("New game")
  game.wait(1)
  expect.equal(discs(game), 0)
  expect.equal(game.relaunch().save().tally, { sun = 1, moon = 0, draw = 0 })
end)

test("the sharp moon sees that trap, and wins", function()
  local game = start("awake")
  game.click("Moon: Awake")
  play(game, { 4, 3, 5, 2, 1, 7, 1, 7, 1, 7, 2, 6 })
  expect.truthy(game.widget("Moon: Sharp"))
  expect.truthy(game.widget("The moon wins"))
  expect.equal(game.save().tally, { sun = 0, moon = 1, draw = 0 })
end)
