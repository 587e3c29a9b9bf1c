-- What the player sees, through the real renderer.

test("a cape is bought from a tab of its own, and is drawn on the duck", function()
  local game = launch({ save = { base = { coins = 120 } } })
  for _, text in ipairs({ "Customize", "Gear", "Cape" }) do
    game.click(text)
    game.wait(0.3)
  end
  expect.equal(game.save("base").worn, { back = "overhaul:cape" })
  game.click("Home")
  game.wait(1)
  game.compare("tests/pictures/cape.png")
end)
