local fixture = require("helpers")

test("the first button of a menu is the biggest, and has the focus", function()
  local game = fixture.launch(nil, { { "settings.get", "volume" } })
  expect.truthy(game.widget("Call").rect[4] > game.widget("Settings").rect[4])
  fixture.press(game, "enter")
  expect.equal(game.state("fixture").answers, { 0.8 })
end)
