local play = require("helpers")

local ROW = { "plain 300 450", "plain 420 450", "plain 540 450" }

test(
  "a sweep catches all that it passes over, by either button or by touch, each for a point more",
  function()
    for _, button in ipairs({ "mouse_left", "mouse_right", "touch" }) do
      local game = play.staged(ROW)
      play.sweep(game, 300, 540, 450, button)
      expect.equal({ game.state().score, game.state().best_chain }, { 1 + 2 + 3, 3 }, button)
      expect.contains(game.look().sounds, "cube-catcher:chain")
    end
  end
)

test("the same cubes, clicked one by one, make no chain", function()
  local game = play.staged(ROW)
  for x = 300, 540, 120 do
    play.catch(game, x, 450)
  end
  expect.equal({ game.state().score, game.state().best_chain }, { 3, 1 })
end)

test("a chain's bonus stops at 4, and is multiplied", function()
  local game = play.staged({})
  for x = 200, 920, 120 do
    play.place(game, { ("plain %d 450"):format(x) })
  end
  play.sweep(game, 200, 920, 455)
  expect.equal(game.state().score, 1 + 2 + 3 + 4 + 5 + 2 * (5 + 5))
end)

test("a sweep may begin on nothing, and is a miss only if it catches nothing", function()
  local game = play.staged(ROW)
  play.sweep(game, 150, 700, 450)
  expect.equal({ game.state().combo, game.state().tally.good_clicks }, { 3, 1 })
  play.sweep(game, 150, 700, 450)
  expect.equal(game.state().combo, 0)
end)

test("a sweep passes over cubes above the midline", function()
  local game = play.staged({ "plain 300 380", "plain 420 335", "plain 540 380" })
  play.sweep(game, 300, 540, 365)
  expect.equal({ game.state().combo, #play.all(game, "cube") }, { 2, 1 })
end)

test("a sweep ends when the button is released, or it has caught nothing for 0.4 seconds", function()
  for wait, caught in pairs({ [0.3] = 3, [0.5] = 1 }) do
    local game = play.staged(ROW)
    game.press("mouse_left", 300, 450)
    game.wait(wait)
    game.move(540, 490)
    play.settle(game)
    expect.equal(game.state().tally.cubes, caught)
  end
  local game = play.staged(ROW)
  game.tap("mouse_left", 300, 450)
  game.move(540, 450)
  play.settle(game)
  expect.equal(game.state().tally.cubes, 1)
end)

test("F3 in free play a held button still takes one object", function()
  local game = play.free_play()
  play.drop(game, 300, 450)
  play.drop(game, 420, 450)
  play.sweep(game, 300, 420, 455, "mouse_right")
  expect.equal({ game.state().score, #play.all(game, "cube") }, { 1, 1 })
end)
