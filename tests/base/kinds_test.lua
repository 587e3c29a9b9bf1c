local fixture = require("helpers")

test("enemies, obstacles, levels and shop items need few fields, and get defaults for the rest", function()
  local defs = fixture.launch().defs()
  local wasp = defs.enemies["fixture:wasp"]
  expect.equal({ wasp.health, wasp.damage, wasp.coins, wasp.score }, { 2, 1, 0, 0 })
  expect.equal(wasp.drops, { { id = "fixture:coin", chance = 1 } })
  expect.equal(defs.obstacles["fixture:rock"].damage, 1)
  expect.equal(
    defs.levels["fixture:meadow"].spawns,
    { { id = "fixture:wasp", weight = 3 }, { id = "fixture:rock", weight = 1 } }
  )
  expect.equal(defs.shop_items["fixture:cap"].price, 40)
end)
