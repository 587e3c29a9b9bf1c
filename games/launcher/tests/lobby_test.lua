---The launcher, with `count` games to pick from.
local function lobby(count)
  local games = {}
  for index = 1, count do
    games[index] =
      { id = "game-" .. index, name = "Game " .. index, description = ("Words about it. "):rep(index * 2) }
  end
  local game = launch({ games = games })
  game.wait(0.5)
  return game
end

local function press(game, button)
  game.tap(button)
  game.wait(0.1)
end

test("clicking a card starts its game, with the sound of a coin", function()
  local game = lobby(3)
  game.click("Game 2")
  game.wait(0.1)
  expect.equal(game.requests(), { { type = "launch", game = "game-2" } })
  expect.contains(game.look().sounds, "launcher:insert_coin")
end)

test("the first game is one press away", function()
  local game = lobby(3)
  press(game, "enter")
  expect.equal(game.requests(), { { type = "launch", game = "game-1" } })
end)

test("up to four cards lie side by side, centred and on the screen", function()
  for count = 1, 4 do
    local game = lobby(count)
    local first, last = game.widget("game-1").rect, game.widget("game-" .. count).rect
    expect.equal(first[2], last[2])
    expect.near(first[1], 1280 - last[1] - last[3], 1)
    expect.truthy(first[1] > 0 and first[2] + first[4] < 720)
  end
end)

test("a pad scrolls to the last of twelve games", function()
  local game = lobby(12)
  for _, button in ipairs({ "pad_right", "pad_right", "pad_right", "pad_down", "pad_down", "pad_south" }) do
    press(game, button)
  end
  expect.equal(game.requests(), { { type = "launch", game = "game-12" } })
  expect.truthy(game.widget("Game 12"))
end)

test("with no games it says so", function()
  expect.truthy(lobby(0).widget("No games are installed."))
end)

test("Settings opens the settings, and Esc closes them", function()
  local game = lobby(1)
  game.click("Settings")
  game.wait(0.1)
  expect.equal(game.scene(), "base:settings")
  press(game, "escape")
  expect.equal(game.scene(), "launcher:lobby")
end)

test("Quit asks to close Coinop", function()
  local game = lobby(1)
  game.click("Quit")
  game.wait(0.1)
  expect.equal(game.requests(), { { type = "quit" } })
end)
