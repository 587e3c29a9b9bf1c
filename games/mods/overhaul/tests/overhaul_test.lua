local bot = require("bot")

---A flight through an empty sky, in which the duck hovers for its first three seconds.
local function range()
  local game = launch({ start = "duck:level_1", mods = { "tests/mods/range" } })
  game.wait(0.05)
  return game
end

local function put(game, id, x, y)
  game.type(("%s %d %d"):format(id, x or 0, y or 0))
  game.wait(0.05)
end

local function find(game, id)
  for _, entity in ipairs(game.entities()) do
    if entity.def == id then
      return entity
    end
  end
end

local function height(game)
  return find(game, "duck:player").y
end

local function eggs(game)
  return math.floor(game.state().eggs)
end

local function shots(game)
  local count = 0
  for _, sound in ipairs(game.look().sounds) do
    count = count + (sound == "duck:shot" and 1 or 0)
  end
  return count
end

test("the duck waits for the first flap, but not for ever", function()
  local game = range()
  game.wait(2.5)
  expect.equal(height(game), 330)
  game.wait(2)
  expect.near(height(game), 614, 0.01)
end)

test("a key, the pad and the stick each flap, and the duck then falls", function()
  for _, flap in ipairs({ { "tap", "w" }, { "tap", "pad_up" }, { "axis", "pad_left_y", -1 } }) do
    local game = range()
    game[flap[1]](unpack(flap, 2))
    game.wait(0.35)
    expect.near(height(game), 330 - 90, 5, flap[2])
    game.axis("pad_left_y", 0)
    game.wait(0.6)
    expect.truthy(height(game) > 450, flap[2])
  end
end)

test("holding the key glides", function()
  local game = range()
  game.press("w")
  game.wait(1)
  local before = height(game)
  game.wait(1)
  expect.near(height(game) - before, 70, 1)
end)

test("eggs run out, are laid again, and come in cartons", function()
  local game = range()
  game.press("space")
  game.wait(6)
  expect.contains(game.look().sounds, "overhaul:empty")
  game.wait(9)
  expect.equal(shots(game), 10, "one for each egg laid")
  game.release("space")
  game.wait(0.05)
  expect.equal(eggs(game), 0)
  put(game, "overhaul:carton")
  expect.equal(eggs(game), 5)
  game.wait(6)
  expect.equal(eggs(game), 10)
end)

test("an egg does double damage, and a quack takes none", function()
  local game = range()
  game.tap("e")
  game.wait(0.5)
  expect.equal(eggs(game), 10)
  put(game, "duck:puffer", 400)
  game.tap("space")
  game.wait(0.5)
  expect.equal({ find(game, "duck:puffer").health, eggs(game) }, { 2, 9 })
end)

test("armour stops one hit, and then a shot takes half a heart from the bar", function()
  local game = range()
  expect.falsy(game.widget("hearts"))
  put(game, "duck:stinger")
  expect.equal({ game.state().plates, game.widget("health").value }, { 0, 1 })
  put(game, "duck:stinger")
  expect.equal(game.state("duck").hearts, 3, "the grace")
  game.wait(1.7)
  put(game, "duck:stinger")
  expect.equal(game.state("duck").hearts, 2.5)
  expect.near(game.widget("health").value, 2.5 / 3, 0.01)
end)

test("plates add up to three, and a spare one is worth coins", function()
  local game = range()
  for _ = 1, 3 do
    put(game, "overhaul:plate")
  end
  expect.equal({ game.state().plates, game.state("duck").coins }, { 3, 10 })
end)

test("diving on an enemy defeats it and bounces the duck, but diving on a saw hurts", function()
  local game = range()
  put(game, "duck:puffer", 0, 120)
  game.press("s")
  game.wait(0.25)
  expect.equal({ game.state("duck").enemies, game.state().plates }, { 1, 1 })
  expect.truthy(find(game, "duck:player").vy < 0)
  expect.equal(game.save("base").stats["overhaul:stomps"].value, 1)

  game = range()
  put(game, "duck:saw", 0, 150)
  game.press("s")
  game.wait(0.4)
  expect.equal(game.state().plates, 0)
end)

test("a plain player beats the first boss on Normal", function()
  local game = launch({ seed = 1, start = "duck:level_1" })
  game.wait(0.1)
  local state = bot.fly(game, function(now)
    return now.bosses == 1
  end)
  expect.equal(state.bosses, 1)
end)
