local duck = require("screens.helpers")
local play = require("play.helpers")
local progress = require("progress.helpers")

local function shop(stars, coins, ...)
  local save = { duck = progress.saved(stars, ...), base = { coins = coins } }
  return duck.click(launch({ mods = { progress.RANGE }, save = save }), "Upgrades")
end

local function defeated(game)
  return #play.heard(game, "enemy_defeated")
end

---How many of some enemies one shot defeats.
local function one_shot(upgrade, enemy, places)
  local game = upgrade and progress.range(upgrade) or progress.range()
  for _, place in ipairs(places) do
    play.put(game, enemy, place[1], place[2])
  end
  play.tap(game, "space")
  game.wait(1)
  return defeated(game)
end

local function hit(game)
  play.give(game, "stinger")
  game.wait(3.2)
  return game.state().hearts
end

test("there are 10 upgrades or more, several of them weapons, and none is in the store", function()
  local defs, count, weapons = launch().defs(), 0, 0
  for id, upgrade in pairs(defs.upgrades) do
    count, weapons = count + 1, weapons + (upgrade.slot == "weapon" and 1 or 0)
    expect.falsy(defs.shop_items[id], id)
  end
  expect.truthy(count >= 10 and weapons >= 2)
end)

test("an upgrade needs its rank and its price, says which is missing, and is paid for once", function()
  local game = duck.click(shop(0, 999), "duck:magnet")
  expect.equal({ duck.text(game, "obstacle"), game.save("base").coins }, { "Needs the rank Duckling", 999 })
  game = duck.click(shop(2, 45), "duck:magnet")
  expect.equal({ duck.text(game, "obstacle"), game.save("base").coins }, { "15 more coins needed", 45 })

  game = duck.click(shop(2, 200), "duck:magnet")
  expect.equal(duck.text(game, "duck:magnet.status"), "Carried")
  expect.equal(duck.text(duck.click(game, "duck:magnet"), "duck:magnet.status"), "Owned")
  game = duck.click(duck.click(game, "duck:magnet").relaunch(), "Upgrades")
  expect.equal(
    { duck.text(game, "duck:magnet.status"), duck.text(game, "wallet") },
    { "Carried", "Wallet: 140" }
  )
end)

test("keys and a pad reach the upgrades", function()
  for _, keys in ipairs({ { "up", "enter" }, { "pad_up", "pad_south" } }) do
    local game = duck.press(shop(999, 9999), unpack(keys))
    expect.truthy(next(game.save().upgrades_owned), keys[1])
  end
end)

test(
  "the duck carries one weapon and as many gadgets as its rank allows, and they are the run's options",
  function()
    local function options(stars, ...)
      return progress.options(duck.click(duck.click(shop(stars, 9999), ...), "Start Game"))
    end
    local normal = "duck:normal"
    expect.equal(
      options(20, "duck:scatter", "duck:needle", "duck:magnet", "duck:shell"),
      { difficulty = normal, weapon = "duck:needle", gadget_1 = "duck:shell" }
    )
    expect.equal(
      options(999, "duck:bomb", "plain_weapon", "duck:magnet", "duck:shell", "duck:ram"),
      { difficulty = normal, gadget_1 = "duck:ram", gadget_2 = "duck:shell" }
    )
  end
)

test("the online board takes a flight with any upgrade in any of its places", function()
  for id, upgrade in pairs(launch().defs().upgrades) do
    local bare = id:sub(6)
    local other = bare == "magnet" and "ram" or "magnet"
    for _, carried in
      ipairs(upgrade.slot == "weapon" and { { bare } } or { { bare, other }, { other, bare } })
    do
      local game = launch({ seed = 1, save = { duck = progress.saved(999, unpack(carried)) } })
      progress.go_online(game, "main")
      duck.crash(duck.click(game, "Start Game"))
      expect.equal(progress.sent(game), { "main" }, id)
    end
  end
end)

test("a mod's upgrade is sold and has its effect, and is passed over without the mod", function()
  local game = launch({ mods = { progress.RANGE, progress.CHORES }, save = { base = { coins = 5 } } })
  duck.click(game, "Upgrades", "chores:boots", "Start Game")
  expect.equal(game.state().boost.agility, 2)
  game = duck.click(game.relaunch({ mods = { progress.RANGE } }), "Start Game")
  expect.equal(progress.options(game), { difficulty = "duck:normal" })
  expect.truthy(game.save().upgrades_owned["chores:boots"])
end)

test("Scatter fires three eggs, and all of them hit what is close", function()
  expect.equal(
    { one_shot(nil, "crow", { { 480, 330 } }), one_shot("scatter", "crow", { { 480, 330 } }) },
    { 0, 1 }
  )
end)

test("the Needle goes through a row of enemies", function()
  for hurt, game in ipairs({ progress.range(), progress.range("needle") }) do
    play.put(game, "crow", 700, 330)
    play.put(game, "crow", 800, 330)
    play.tap(game, "space")
    game.wait(0.5)
    expect.equal(#play.fields(game, "crow", "health"), hurt)
  end
end)

test("the Egg Bomb bursts over all that is near, and on the ground", function()
  expect.equal(one_shot("bomb", "crow", { { 480, 300 }, { 520, 240 }, { 520, 370 } }), 3)
  local game = progress.range("bomb")
  play.hold(game, "s", 1)
  play.hold(game, "a", 1)
  play.tap(game, "space")
  expect.near(play.await(game, "blast", 2).y, 650, 12)
end)

test("the Boomerang knocks down a shot, and comes back", function()
  local game = progress.range("boomerang")
  play.put(game, "stinger", 600, 330)
  play.tap(game, "space")
  game.wait(2.3)
  expect.falsy(play.first(game, "stinger"))
  expect.truthy(play.first(game, "boomerang").x < 500)
end)

test("the Firefly finds an enemy that is out of the line of fire", function()
  expect.equal(
    { one_shot(nil, "wasp", { { 1000, 120 } }), one_shot("firefly", "wasp", { { 1000, 120 } }) },
    { 0, 1 }
  )
end)

test("the Magnet pulls in a coin that would have gone by", function()
  for coins, game in pairs({ [0] = progress.range(), progress.range("magnet") }) do
    play.put(game, "coin", 400, 220)
    game.wait(1)
    expect.equal(game.state().coins, coins)
  end
end)

test("the Eggshell takes the first hit of each level", function()
  local game = progress.range("shell")
  expect.equal({ hit(game), hit(game) }, { 3, 2 })

  local mods = { progress.RANGE, "tests/play/mods/short" }
  game = duck.click(launch({ mods = mods, save = { duck = progress.saved(999, "shell") } }), "Start Game")
  play.give(game, "stinger")
  expect.equal(play.fields(game, "shell", "spent"), { true })
  game.press("space")
  repeat
    game.wait(0.1)
  until game.state().level == 2 or game.state().hearts == 0
  game.release("space")
  expect.equal(play.fields(game, "shell", "spent"), {})
  expect.equal(#play.heard(game, "duck_hurt"), 0)
end)

test("the Phoenix Feather takes only the last hit, once, and clears the sky", function()
  local game = progress.range("phoenix")
  expect.equal({ hit(game), hit(game) }, { 2, 1 })
  play.put(game, "puffer", 560, 150)
  expect.equal({ hit(game), defeated(game) }, { 1, 1 })
  expect.equal(hit(game), 0)
end)

test("the Battering Ram's dash hurts a boss, and is ready sooner", function()
  local results = {}
  for index, game in ipairs({ progress.range(), progress.range("ram") }) do
    play.hold(game, "d", 1.3)
    play.put(game, "queen_wasp", 1070, 330)
    play.tap(game, "left_shift")
    game.wait(1.6)
    results[index] =
      { play.fields(game, "queen_wasp", "health")[1] or 50, game.state().cooldowns["duck:dash"] == nil }
  end
  expect.equal(results, { { 50, false }, { 46, true } })
end)

test("the Hourglass lengthens a stored power-up, and not the fake one", function()
  local game = progress.range("hourglass")
  play.give(game, "speed")
  play.give(game, "fake_speed")
  play.tap(game, "1")
  expect.near(game.state().active["duck:speed"], 9, 0.1)
  expect.near(game.state().active["duck:fake_speed"], 3.5, 0.2)
end)

test("the Golden Quack turns shots into coins", function()
  for coins, game in pairs({ [0] = progress.range(), [2] = progress.range("echo") }) do
    play.put(game, "stinger", 400, 300)
    play.put(game, "stinger", 400, 400)
    play.tap(game, "e")
    game.wait(2)
    expect.equal(game.state().coins, coins)
  end
end)

test("with the Lucky Clover enemies leave more coins", function()
  local coins = {}
  for index, game in ipairs({ progress.range(), progress.range("clover") }) do
    for _ = 1, 20 do
      play.put(game, "wasp", 420, 330)
      play.tap(game, "space")
      game.wait(0.3)
    end
    game.wait(2)
    coins[index] = game.state().coins
  end
  expect.equal(coins[1], 20)
  expect.near(coins[2], 28, 5)
end)

test("the Duckling shoots by itself", function()
  local game = progress.range("duckling")
  game.wait(1.2)
  play.put(game, "puffer", 700, 292)
  game.wait(0.6)
  expect.equal(play.fields(game, "puffer", "health"), { 3 })
end)

test(
  "the Tailwind carries the duck farther for more points, and the Hair Trigger fires more shots",
  function()
    local results = {}
    for index, game in ipairs({ progress.range(), progress.range("tailwind", "trigger") }) do
      play.hold(game, "space", 10)
      results[index] = { game.state().distance, #play.heard(game, "ability_used"), game.state().score }
    end
    expect.near(results[2][1] / results[1][1], 1.1, 0.02)
    expect.near(results[2][3] / results[1][3], 1.1 * 1.33, 0.03)
    expect.near(results[2][2] / results[1][2], 4 / 3, 0.05)
  end
)

test("a mod can delete the abilities that upgrades change", function()
  local save = { duck = progress.saved(999, "scatter", "echo", "ram") }
  local game = duck.click(launch({ mods = { "tests/progress/mods/helpless" }, save = save }), "Start Game")
  duck.press(game, "space", "e", "left_shift")
  expect.equal({ game.scene(), game.state().cooldowns }, { "duck:play", {} })
end)
