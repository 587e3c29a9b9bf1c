local function answers()
  return launch({ game = "tests/base/spawning" }).state("spawner")
end

test("each entry of a spawn table gets its weight's share of the picks", function()
  expect.equal(answers().picks["spawner:zoo"], { "spawner:ant", "spawner:ant", "spawner:cat", "spawner:cat" })
end)

test("a spawn table with no weight gives nothing", function()
  local picks, nothing = answers().picks, { false, false, false, false }
  expect.equal({ picks["spawner:barn"], picks["spawner:attic"] }, { nothing, nothing })
end)

test("definitions are put in order, with ties broken by id", function()
  expect.equal(answers().order, { "spawner:zoo", "spawner:attic", "spawner:barn" })
end)

test("after the last level they repeat, and the laps are counted", function()
  local levels = answers().levels
  expect.equal(
    { levels[1], levels[3], levels[4], levels[7] },
    { { "spawner:zoo", 0 }, { "spawner:barn", 0 }, { "spawner:zoo", 1 }, { "spawner:zoo", 2 } }
  )
end)
