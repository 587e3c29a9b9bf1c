-- `coinop test` plays the real game with this mod, through real input and without a window.

test("C cheers, and the badge counts it", function()
  local game = launch()
  game.wait(0.5)
  game.tap("c")
  game.wait(0.1)
  expect.equal(game.save().cheers, 1)
  expect.contains(game.widget("badge").text, "1")
end)

test("the patch reaches the theme", function()
  expect.equal(launch().defs().themes["base:default"].palette.accent, "#ff6fb5")
end)
