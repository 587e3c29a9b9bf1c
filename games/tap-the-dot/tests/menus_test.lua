local play = require("helpers")

---A game with a score of 2, and the bar part of the way to the next dot.
local function under_way(options)
  local game = play.start(options)
  play.hit(game, 2)
  game.wait(0.1)
  return game
end

local function expect_still(game)
  local before = play.position(game)
  game.wait(5)
  expect.equal(play.position(game), before)
end

---Checks that a button is at the top of the screen, with its centre near `x`.
local function expect_at_top(game, text, x)
  local rect = game.widget(text).rect
  expect.near(rect[1] + rect[3] / 2, x, 60)
  expect.truthy(rect[2] + rect[4] < 100)
end

test("the main menu's first button is Play", function()
  local buttons = {}
  for _, widget in ipairs(launch().look().widgets) do
    if widget.type == "button" then
      table.insert(buttons, widget.text)
    end
  end
  expect.equal(buttons, { "Play", "Locksmith", "Daily Run", "Leaderboard", "Settings", "Quit" })
end)

test("S10 Leaderboard, top right, pauses and opens the leaderboard", function()
  local game = under_way()
  expect_at_top(game, "Leaderboard", 1160)
  play.click(game, "Leaderboard")
  expect.equal(game.scene(), "base:leaderboard")
  expect_still(game)
  play.click(game, "Back")
  expect.truthy(game.widget("Tap to continue"))
  expect_still(game)
end)

test("S11 Settings, top middle, pauses and opens the settings, which are saved", function()
  local game = under_way()
  expect_at_top(game, "Settings", 640)
  play.click(game, "Settings")
  expect_still(game)
  play.click(game, "base:volume")
  play.click(game, "Music")
  play.click(game, "Sound effects")

  game = game.relaunch()
  play.click(game, "Settings")
  expect.near(game.widget("base:volume").value, 0.5, 0.001)
  expect.equal({ game.widget("Music").value, game.widget("Sound effects").value }, { false, false })
  expect.equal(game.widget("Flashes").value, true)
end)

test("S12 Main Menu, top left, pauses and opens the main menu", function()
  local game = under_way()
  expect_at_top(game, "Main Menu", 120)
  play.click(game, "Main Menu")
  expect.equal(game.scene(), "tap-the-dot:menu")
  expect_still(game)
end)

test("S13 Resume brings the game back exactly, waiting for a free tap", function()
  local game = under_way()
  local before = play.position(game)
  play.click(game, "Main Menu")
  game.wait(3)
  play.click(game, "Resume")
  game.wait(3)
  expect.equal({ game.scene(), play.position(game) }, { "tap-the-dot:play", before })
  play.tap(game)
  play.hit(game)
  expect.equal({ game.state().score, game.state().lives }, { 3, 10 })
end)

test("S13 the free tap scores nothing, even with the bar on the dot", function()
  local game = play.start()
  play.approach(game, -5)
  play.tap(game, "escape")
  play.click(game, "Resume")
  play.tap(game)
  expect.equal({ game.state().score, game.state().lives }, { 0, 10 })
  play.tap(game)
  expect.equal(game.state().score, 1)
end)

test("S14 Restart begins a new game", function()
  local game = under_way()
  play.tap(game)
  play.click(game, "Main Menu")
  play.click(game, "Restart")
  local state = game.state()
  expect.equal(game.scene(), "tap-the-dot:play")
  expect.equal({ state.score, state.level, state.lives, state.bar, state.speed }, { 0, 1, 10, 0, 120 })
  expect_still(game)
end)

test("S15 the paused game's menu shows the board without its score, and the game stays paused", function()
  local game = under_way(play.with_board({ 1 }))
  play.click(game, "Main Menu")
  local before = play.position(game)
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), { "Old 1 1" })
  play.click(game, "Main Menu")
  play.click(game, "Resume")
  expect.equal(play.position(game), before)
  expect_still(game)
end)

test("S16 Main Menu on the leaderboard closes it, wherever it was opened", function()
  for button, game in pairs({ Play = launch(), Resume = under_way(), play = play.finish(0) }) do
    play.click(game, "Leaderboard")
    play.click(game, "Main Menu")
    expect.equal(game.scene(), "tap-the-dot:menu")
    expect.truthy(game.widget(button))
  end
end)

test("Esc pauses at its own time and opens the main menu, and Esc goes back", function()
  local game = play.start()
  play.approach(game, -20)
  play.tap(game, "escape")
  expect.equal(game.scene(), "tap-the-dot:menu")
  expect.near(play.ahead(game.state()), 20, 0.01)
  play.tap(game, "escape")
  expect.equal(game.scene(), "tap-the-dot:play")
  expect_still(game)
end)

test("losing the focus pauses until a free tap", function()
  local game = under_way()
  game.blur()
  play.settle(game)
  expect_still(game)
  play.tap(game)
  play.hit(game)
  expect.equal({ game.state().score, game.state().lives }, { 3, 10 })
end)

test("a pad alone can start, pause and restart a game", function()
  local game = launch()
  for _, button in ipairs({ "pad_south", "pad_south", "pad_south" }) do
    play.tap(game, button)
  end
  expect.equal(game.state().lives, 9)
  for _, button in ipairs({ "pad_start", "pad_down", "pad_south" }) do
    play.tap(game, button)
  end
  expect.equal({ game.scene(), game.state().lives }, { "tap-the-dot:play", 10 })
end)

test("Quit asks to close the game", function()
  local game = launch()
  play.click(game, "Quit")
  expect.equal(game.requests(), { { type = "quit" } })
end)

test("a record that is left by Restart is entered under the last name", function()
  local game = under_way({ save = { base = { settings = { ["base:player_name"] = "Ann" } } } })
  play.click(game, "Main Menu")
  play.click(game, "Restart")
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), { "Ann 2" })
end)

test("a record outlasts closing the game, in play or before its name is given", function()
  for _, game in ipairs({ under_way(), play.finish(2) }) do
    game = game.relaunch().relaunch()
    play.click(game, "Leaderboard")
    expect.equal(play.rows(game), { "Player 2" })
  end
end)
