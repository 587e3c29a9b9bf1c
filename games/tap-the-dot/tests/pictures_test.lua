local play = require("helpers")

test("U1 U2 a new game looks as it should", function()
  local game = play.open()
  game.wait(1)
  game.compare("tests/pictures/ready.png")
end)
