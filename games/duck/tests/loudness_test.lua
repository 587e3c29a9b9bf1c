-- What the player hears, through the real mixer.

test("a fight with every ability at once is loud, and never clips", function()
  local game, peak = launch({ start = "boss_4" }), 0
  game.press("space")
  for _ = 1, 3 do
    game.tap("e")
    game.tap("left_shift")
    peak = math.max(peak, game.listen(4).peak)
  end
  expect.truthy(peak > 0.2 and peak < 1, "a peak of " .. peak)
end)
