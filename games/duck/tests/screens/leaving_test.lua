-- What a flight leaves behind when it is left early, and what its replay gives away.

local duck = require("screens.helpers")

local function flying(saved, ...)
  local game = duck.click(duck.home(saved, ...), "Start Game")
  game.wait(2.05)
  return game
end

local function entries(game)
  return (game.save("base").boards or {}).main or {}
end

local function stat(game, id)
  return game.save("base").stats["duck:" .. id].value
end

---Leaves by these clicks in the pause menu, and gives the flight's state.
local function leave(game, ...)
  local state = duck.press(game, "escape").state()
  duck.click(game, ...)
  return state
end

test("5.18 each way out of the pause menu enters the score at once, and only once", function()
  for _, way in ipairs({ { "Home" }, { "Quit Game" }, { "Settings", "Home" } }) do
    local game = flying()
    local expected = { { name = "Duck", score = leave(game, unpack(way)).score } }
    expect.equal(entries(game), expected, way[1])
    expect.equal(entries(game.relaunch()), expected, way[1])
  end
end)

test("5.18 Restart enters the flight that it ends, and says so", function()
  local game = flying()
  local score = leave(game, "Restart").score
  expect.equal(entries(game), { { name = "Duck", score = score } })
  expect.contains(game.look().sounds, "base:first_place")
  game.wait(0.5)
  expect.truthy(game.widget("A new record!"))
end)

test("5.18 the quit key enters the score once, although the game may run on for a moment", function()
  for _, keys in ipairs({ { "f10" }, { "escape", "f10" } }) do
    local game = flying()
    local score = game.state().score
    duck.press(game, unpack(keys)).wait(0.5)
    local expected = entries(game)
    expect.equal(#expected, 1)
    expect.near(expected[1].score, score, 1)
    expect.equal(entries(game.relaunch()), expected)
  end
end)

test("5.18 closing in flight or in pause enters the score and the stats at the next start, once", function()
  for _, keys in ipairs({ {}, { "escape" }, { "escape", "escape" } }) do
    local game = duck.press(flying({ settings = { ["base:player_name"] = "Ada" } }), unpack(keys))
    local state = game.state()
    expect.equal(entries(game), {})
    for _ = 1, 2 do
      game = game.relaunch()
      expect.equal(entries(game), { { name = "Ada", score = state.score } })
      expect.equal({ stat(game, "score"), stat(game, "distance") }, { state.score, state.distance })
      expect.near(stat(game, "time"), state.time, 1e-6)
    end
  end
end)

test("5.18 a flight that was closed is marked with its own mods, not with those of the next start", function()
  local game = flying(nil, duck.SHORT).relaunch({ mods = {} })
  expect.equal(entries(game)[1].mods, { short = "1.0.0" })
  game = flying().relaunch({ mods = { duck.SHORT } })
  expect.equal({ #entries(game), entries(game)[1].mods }, { 1 })
end)

test("5.18 closing at game over, or after Watch, enters the flight no second time", function()
  local game = duck.over()
  local expected = entries(game)
  duck.click(game, "Watch").wait(2)
  game = duck.click(game, "Back").relaunch()
  expect.equal({ #expected, entries(game) }, { 1, expected })
end)

test("5.18 leaving enters neither practice nor a score outside the top ten", function()
  local game = duck.click(duck.over(), "Replay Level")
  game.wait(2)
  expect.equal(#entries(game.relaunch()), 1)

  local full = duck.board(9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4)
  expect.equal(entries(flying(full).relaunch()), full.boards.main)
end)

test("5.17 the HUD shows the wallet and the keys, which are not in a flight's options", function()
  local game = flying({ coins = 4321, bindings = { ["duck:shoot"] = { "z" } } }, duck.SHORT)
  local options = duck.options(game)
  options.outfit = nil
  expect.equal(options, { difficulty = "duck:normal" })
  expect.equal(duck.text(game, "wallet"), "4," .. 321 + game.state().coins)
  expect.equal(duck.text(game, "duck:shot.key"), "Z")
end)
