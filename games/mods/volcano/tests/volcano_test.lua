local function fly(start, mod)
  local game = launch({ start = "volcano:" .. start, mods = { mod and "tests/mods/" .. mod } })
  game.wait(0.1)
  return game
end

local function find(game, id)
  for _, entity in ipairs(game.entities()) do
    if entity.def == id then
      return entity
    end
  end
end

---Waits until `done` gives something, and returns that.
local function await(game, seconds, done)
  for _ = 1, seconds * 10 do
    local result = done()
    if result then
      return result
    end
    game.wait(0.1)
  end
  error(("it did not happen in %g s"):format(seconds), 2)
end

local function await_entity(game, id)
  return await(game, 30, function()
    return find(game, id)
  end)
end

local function hearts(game)
  return game.state("duck").hearts
end

local function await_arc(game)
  await(game, 10, function()
    local fish = find(game, "volcano:flamefish")
    return fish and fish.arc
  end)
end

test("the valley is the second level, with its own sky and music", function()
  local game = fly("level")
  expect.equal(game.state("duck").level_id, "volcano:valley")
  expect.truthy(find(game, "volcano:ash_sky"))
  expect.equal(game.look().music, "volcano:valley")
  local heard = game.listen(3)
  expect.truthy(heard.loudness > 0.01, "audible")
  expect.truthy(heard.peak < 1, "not clipped")
end)

test("a flamefish hits a duck that stays on its arc", function()
  local game = fly("level", "fish_only")
  await_arc(game)
  game.wait(3)
  expect.equal(hearts(game), 2)
end)

test("a duck that takes a whole second to react still dodges it", function()
  local game = fly("level", "fish_only")
  await_arc(game)
  game.wait(1)
  game.press("w")
  game.wait(3)
  expect.equal(hearts(game), 3)
  expect.falsy(find(game, "volcano:flamefish"), "the fish, after its leap")
end)

test("Frost turns fireballs into coins and counts them, until it wears off", function()
  local game = fly("level", "frosty")
  await_entity(game, "volcano:fireball")
  local coins = game.state("duck").coins
  expect.falsy(game.widget("frozen"))
  game.tap("3")
  game.wait(3.2)
  local frozen = game.state().frozen
  expect.truthy(frozen >= 2, "both of the shots that were aimed at the duck")
  expect.equal(hearts(game), 3)
  expect.truthy(game.state("duck").coins > coins)
  expect.equal(game.widget("frozen").text, frozen .. " frozen")
  game.wait(4)
  expect.falsy(find(game, "volcano:frost_ring"))
end)

test("Frost does not stop a geyser", function()
  local game = fly("level", "frosty")
  await_entity(game, "volcano:fireball")
  game.tap("3")
  await_entity(game, "volcano:geyser")
  game.wait(0.1)
  expect.truthy(find(game, "volcano:frost_ring"))
  expect.equal(hearts(game), 2)
end)

test("the dragon falls after three phases, and the flight goes on under Duck's own sky", function()
  local game, phases = fly("boss", "sturdy"), 1
  game.press("space")
  await(game, 150, function()
    local dragon = find(game, "volcano:dragon")
    phases = dragon and dragon.phases_passed and dragon.phases_passed + 1 or phases
    return game.state("duck").bosses == 1
  end)
  expect.equal(phases, 3)
  expect.truthy(game.save("base").achievements["volcano:dragon_tamer"])
  game.wait(6)
  expect.equal(game.state("duck").level_id, "duck:level_2")
  expect.falsy(find(game, "volcano:ash_sky"))
end)
