-- What the player sees and hears, through the real renderer and mixer.

local play = require("helpers")

test("F6 the explosion is audible, and does not clip", function()
  local game = play.free_play({ save = { base = { settings = { ["base:music"] = false } } } })
  expect.near(game.listen(0.2).peak, 0, 1e-4, "before it")
  local bomb = play.await(game, "bomb", 200, 240)
  game.tap("mouse_right", bomb.x, bomb.y)
  local heard = game.listen(0.4)
  expect.truthy(
    heard.loudness > 0.03 and heard.peak < 1,
    ("%g, peaking at %g"):format(heard.loudness, heard.peak)
  )
end)

test("F5 F9 cubes, the midline and both backgrounds look as they should", function()
  local game = play.free_play()
  play.drop(game, 400, 150)
  play.drop(game, 800, 250)
  game.wait(0.6)
  game.compare("tests/pictures/canyon.png")
  play.click(game, "Change Background")
  game.wait(1)
  game.compare("tests/pictures/northern_lights.png")
end)
