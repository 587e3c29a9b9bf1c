-- The shape of the curve of difficulty, from a few seeded tries. The deviations are seconds.

local curve = require("curve")

test("a loose player opens the first lock, and seldom a late one", function()
  expect.truthy(curve.chance(1, 0.045, 10) >= 0.8)
  expect.truthy(curve.chance(40, 0.045, 8) <= 0.25)
end)

test("a fair player finds level 10 easy, and level 60 hard but within reach", function()
  expect.truthy(curve.chance(10, 0.03, 8) >= 0.75)
  local late = curve.chance(60, 0.03, 10)
  expect.truthy(late > 0 and late <= 0.7, "opened " .. late)
end)

test("a sharp player still opens level 10,000", function()
  expect.equal(curve.chance(10000, 0.015, 2), 1)
end)

test("a fair player is on level 6 within a minute, by one press between locks", function()
  expect.truthy(curve.career(6, 0.03, 1)[6].minutes < 1)
end)
