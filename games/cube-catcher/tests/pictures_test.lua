-- What the player sees, through the real renderer.

local play = require("helpers")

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
