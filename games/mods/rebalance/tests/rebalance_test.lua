local function fly(start)
  local game = launch({ start = start })
  game.wait(0.1)
  return game
end

test("a flight starts with four hearts", function()
  expect.equal(fly("duck:level_1").state("duck").hearts, 4)
end)

test("the quack is ready again after five seconds", function()
  local game = fly("duck:level_1")
  game.tap("e")
  game.wait(4.8)
  expect.truthy(game.state("duck").cooldowns["duck:quack"])
  game.wait(0.4)
  expect.falsy(game.state("duck").cooldowns["duck:quack"])
end)

test("the first boss flies in with 40 health, not 50", function()
  local game, health = fly("duck:boss_1"), nil
  game.wait(5)
  for _, entity in ipairs(game.entities()) do
    health = entity.def == "duck:queen_wasp" and entity.health or health
  end
  expect.equal(health, 40)
end)

test("power-ups last half as long again, and the fake never comes", function()
  local power_ups = launch().defs().power_ups
  expect.equal(power_ups["duck:speed"].duration, 9)
  expect.equal(power_ups["duck:immunity"].duration, 9)
  expect.equal(power_ups["duck:fake_speed"].appears.weight, 0)
end)

test("the first level swaps its frogs for wasps, and crows may drop a heart", function()
  local defs, weights = launch().defs(), {}
  for _, entry in ipairs(defs.levels["duck:level_1"].spawns) do
    weights[entry.id] = entry.weight
  end
  expect.equal(weights["duck:frog"], nil)
  expect.equal(weights["duck:wasp"], 6)
  expect.equal(defs.enemies["duck:crow"].drops, { { id = "duck:heart", chance = 0.1 } })
end)
