local play = require("helpers")

local function expect_frozen(game)
  local state, entities = game.state(), game.look().entities
  game.wait(7)
  expect.equal(game.state(), state)
  expect.equal(game.look().entities, entities)
end

test("the first button, Play, starts free play", function()
  local game, buttons = launch(), {}
  for _, widget in ipairs(game.look().widgets) do
    if widget.type == "button" then
      table.insert(buttons, widget.text)
    end
  end
  expect.equal(
    buttons,
    { "Play", "Challenge", "Daily Run", "Leaderboard", "Achievements", "How to Play", "Settings", "Quit" }
  )
  play.tap(game, "enter")
  expect.equal(game.state().mode, "free_play")
  expect.equal(game.state().score, 0)
end)

test("the challenge's button is as large as Play's and beside it, over its best score", function()
  local game = launch({ save = { base = { boards = { challenge_2 = { { name = "Ann", score = 450 } } } } } })
  local free, challenge = game.widget("Play").rect, game.widget("Challenge").rect
  expect.equal(challenge[2], free[2])
  expect.near(challenge[3], free[3], 1)
  expect.equal(challenge[4], free[4])
  expect.equal(game.widget("best_challenge").text, "Best: 450")
end)

test("Esc pauses either mode, and Esc goes on", function()
  for _, start in ipairs({ play.free_play, play.challenge }) do
    local game = start()
    play.drop(game, 300, 200)
    play.tap(game, "escape")
    expect.equal(game.scene(), "cube-catcher:pause")
    expect_frozen(game)
    play.tap(game, "escape")
    expect.equal(game.scene(), "cube-catcher:play")
  end
end)

test("Esc still pauses once the controls have been used", function()
  local game = play.free_play()
  play.choose_color(game, "Red")
  play.click(game, "Bombs")
  play.tap(game, "escape")
  expect.equal(game.scene(), "cube-catcher:pause")
end)

test("loss of focus pauses, once", function()
  local game = play.challenge()
  game.wait(1)
  game.blur()
  game.blur()
  play.settle(game)
  expect_frozen(game)
  play.click(game, "Resume")
  expect.equal(game.scene(), "cube-catcher:play")
end)

test("the pause menu restarts the same mode", function()
  local game = play.challenge()
  play.catch_cubes(game, 1)
  play.click(game, "pause")
  play.click(game, "Restart")
  expect.equal(game.state().score, 0)
  expect.near(game.state().time_left, 60, 0.1)
end)

test("every screen can be left, as far as Quit", function()
  local game = play.free_play()
  local path = {
    "pause",
    "Settings",
    "Back",
    "Main Menu",
    "Leaderboard",
    "Back",
    "Achievements",
    "Back",
    "How to Play",
    "Back",
    "Settings",
    "Back",
    "Quit",
  }
  for _, button in ipairs(path) do
    play.click(game, button)
  end
  expect.equal(game.requests(), { { type = "quit" } })
end)

test("each mode has its own music, and can be jumped to", function()
  for mode, music in pairs({ free_play = "cube-catcher:drift", challenge = "cube-catcher:rush" }) do
    local game = launch({ start = mode })
    game.wait(0.1)
    expect.equal(game.state().mode, mode)
    expect.equal(game.look().music, music)
  end
end)
