-- What the player hears, through the real mixer.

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
