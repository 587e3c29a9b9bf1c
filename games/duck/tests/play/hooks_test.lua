local play = require("play.helpers")

---A flight in which the mod `meddler` carries out these orders. `mod` is `range` by default.
local function meddle(orders, mod)
  local game = launch({
    mods = { "tests/play/mods/meddler", "tests/play/mods/" .. (mod or "range") },
    save = { meddler = { orders = orders } },
  })
  play.click(game, "Start Game")
  return game
end

local function seen(game, name)
  return game.state("meddler").seen[name] or {}
end

test("hurt: a hit can be halved, and thirds of a heart add up to the end of the flight", function()
  local game = meddle({ hurt = { amount = 0.5 } })
  play.give(game, "saw")
  expect.equal(seen(game, "hurt"), { { amount = 1, grace = 1.6, duck = "duck:player", source = "duck:saw" } })
  expect.equal(game.state().hearts, 2.5)

  game = meddle({ hurt = { amount = 1 / 3, grace = 0 } })
  for _ = 1, 9 do
    play.give(game, "stinger")
  end
  expect.equal(game.state().hearts, 0)
  game.wait(1.5)
  expect.equal(game.scene(), "duck:over")
end)

test("hurt: a hit of no hearts lands and gives grace, and a cancelled one never lands", function()
  for _, amount in ipairs({ 0, -2 }) do
    local game = meddle({ hurt = { amount = amount } })
    play.give(game, "stinger")
    play.give(game, "saw")
    expect.equal({ game.state().hearts, #seen(game, "hurt"), #play.heard(game, "duck_hurt") }, { 3, 1, 0 })
    expect.falsy(play.first(game, "stinger"))
    game.wait(0.6)
  end

  local game = meddle({ hurt = "cancel" })
  play.give(game, "stinger")
  expect.equal(game.state().hearts, 3)
  expect.truthy(play.first(game, "stinger"))
end)

test("hurt: a mod that leaves no number is the one blamed", function()
  expect.fails(function()
    play.give(meddle({ hurt = { amount = "lots" } }), "saw")
  end, "meddler:scripts/main.lua")
end)

test("damage: a shot's damage can be changed or cancelled", function()
  for order, defeated in pairs({ more = 1, cancel = 0 }) do
    local game = meddle({ damage = order == "more" and { amount = 4 } or order })
    play.put(game, order == "more" and "puffer" or "crow", 500, 330)
    play.hold(game, "space", 0.6)
    expect.equal({ seen(game, "damage")[1].amount, seen(game, "damage")[1].source }, { 1, "duck:egg" })
    expect.equal(game.state().enemies, defeated)
  end
end)

test("ability: what it spawns and its cooldown can be changed, and a cancelled one costs nothing", function()
  local game = meddle({ ability = { spawn = "duck:shockwave", cooldown = 3 } })
  play.tap(game, "space")
  expect.truthy(play.first(game, "shockwave") and not play.first(game, "egg"))
  expect.near(game.state().cooldowns["duck:shot"], 2.95, 0.02)

  game = meddle({ ability = "cancel" })
  play.tap(game, "e")
  play.click(game, "duck:dash")
  expect.equal({ seen(game, "ability")[1].def, seen(game, "ability")[2].def }, { "duck:quack", "duck:dash" })
  expect.equal({ game.state().cooldowns, play.heard(game, "ability_used") }, { {}, {} })
end)

test("power_up: its time can be changed, and a cancelled one stays in its button", function()
  local game = meddle({ power_up = { duration = 20 } })
  play.give(game, "speed")
  play.tap(game, "1")
  expect.equal({ play.text(game, "duck:speed.time"), game.state().stored["duck:speed"] }, { "20s", 0 })

  game = meddle({ power_up = "cancel" })
  play.give(game, "speed")
  play.tap(game, "1")
  expect.equal({ game.state().active, game.state().stored["duck:speed"] }, { {}, 1 })
end)

test("pickup: what it gives can be changed, and a cancelled one stays in the sky", function()
  local game = meddle({ pickup = { coins = 2.6, hearts = 0.5, score = 1000 } })
  play.give(game, "stinger")
  play.give(game, "coin")
  expect.equal({ game.save("base").coins, game.state().hearts }, { 3, 2.5 })
  expect.truthy(game.state().score >= 1000)

  game = meddle({ pickup = "cancel" })
  play.give(game, "coin")
  expect.equal(game.state().coins, 0)
  expect.truthy(play.first(game, "coin"))
end)

test("score: points name their cause, and can be changed or cancelled", function()
  local game, sources = meddle({ score = "cancel" }), {}
  play.give(game, "coin")
  play.put(game, "wasp", 400, 330)
  play.tap(game, "e")
  game.wait(0.5)
  for _, award in ipairs(seen(game, "score")) do
    sources[award.cause] = sources[award.cause] or award.source or true
  end
  expect.equal(sources, { distance = true, pickup = "duck:coin", enemy = "duck:wasp" })
  expect.equal(game.state().score, 0)

  game = meddle({ score = { amount = 2 } })
  expect.equal(game.state().score, 2 * #seen(game, "score"))
end)

test("spawn: what a level brings can be swapped and moved", function()
  local game = meddle({ spawn = { def = "duck:coin", y = 100 } }, "sturdy")
  game.wait(4)
  local coins = play.all(game, "coin")
  expect.truthy(#coins > 0)
  expect.equal({ #coins, coins[1].y, seen(game, "spawn")[1].cause }, { #seen(game, "spawn"), 100, "level" })
end)

test("spawn: attacks and loot can be cancelled, and a level whose boss is cancelled is cleared", function()
  local game, causes =
    meddle({ spawn = "cancel", start = { options = { boss = true, orders = { spawn = "cancel" } } } }), {}
  game.wait(2.5)
  expect.equal({ game.state().phase, play.heard(game, "boss_appeared") }, { "cleared", {} })
  play.put(game, "drone", 1100, 330)
  play.put(game, "wasp", 400, 330)
  play.tap(game, "e")
  game.wait(1.5)
  for _, spawn in ipairs(seen(game, "spawn")) do
    causes[spawn.cause] = spawn.def
  end
  expect.equal(causes, { boss = "duck:queen_wasp", attack = "duck:laser", loot = "duck:loot" })
  expect.falsy(play.first(game, "laser") or play.first(game, "loot"))
end)

test("start: a flight's seed can be fixed, or the flight refused", function()
  local game = meddle({ start = { seed = 7 } }, "sturdy")
  game.wait(4)
  local first = seen(game, "spawn")
  game = game.relaunch({ seed = 99 })
  play.click(game, "Start Game")
  game.wait(4)
  expect.truthy(#first > 0)
  expect.equal(seen(game, "spawn"), first)
  expect.equal(meddle({ start = "cancel" }).scene(), "duck:home")
end)

test("no hook is run before mods have reset their state for the run", function()
  local game = play.fly({ mods = { "eager" } })
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(game.state().score, 10)
  game.wait(3)
  expect.equal(game.state("eager").early, {})
  expect.truthy(game.state("eager").later > 0)
end)
