local fixture = require("helpers")

local EXTRA = { mods = { "tests/base/mods/extra" } }

local function open_hats(game)
  fixture.click(game, "Shop")
  fixture.click(game, "Hats")
  return game
end

test("the wallet pays only what it has", function()
  local calls = { { "wallet.add", 5 }, { "wallet.spend", 6 }, { "wallet.spend", 2 }, { "wallet.coins" } }
  expect.equal(fixture.answers(calls), { false, false, true, 3 })
end)

test("the wallet refuses what is no count of coins", function()
  for _, answer in
    ipairs(fixture.answers({ { "wallet.add", -1 }, { "wallet.add", 0.5 }, { "wallet.spend", "3" } }))
  do
    expect.contains(answer, "coins are whole numbers")
  end
end)

test("an item is paid for once, and worn only when it is owned", function()
  local answers = fixture.answers({
    { "shop.wear", "fixture:cap" },
    { "shop.buy", "fixture:cap" },
    { "shop.buy", "fixture:cap" },
    { "shop.buy", "fixture:fez" },
    { "shop.wear", "fixture:cap" },
    { "wallet.coins" },
    { "shop.outfit" },
  }, { coins = 100 })
  expect.equal(
    answers,
    { false, true, false, false, true, 60, { paint = "fixture:red", hat = "fixture:cap" } }
  )
end)

test("an achievement's item cannot be bought, and is owned once that is earned", function()
  local answers = fixture.answers({
    { "shop.buy", "fixture:crown" },
    { "achievements.unlock", "fixture:hunter" },
    { "shop.owns", "fixture:crown" },
  }, { coins = 100 })
  expect.equal(answers, { false, false, true })
end)

test("items are listed cheapest first, and those to be earned last", function()
  expect.equal(
    fixture.answers({ { "shop.items", "hat" } })[1],
    { "fixture:cap", "fixture:fez", "fixture:crown" }
  )
end)

test("an unknown item is an error that says how to name one", function()
  expect.contains(fixture.answers({ { "shop.buy", "cap" } })[1], 'shop_items has no "cap"; name it in full')
end)

test("in the store a click buys and wears, and another takes off", function()
  local game = open_hats(fixture.launch({ coins = 1040 }))
  fixture.click(game, "fixture:cap")
  expect.equal({ game.widget("wallet").text, game.save("base").worn.hat }, { "1,000", "fixture:cap" })
  expect.contains(game.look().sounds, "base:purchase")
  fixture.click(game, "fixture:cap")
  expect.equal(game.widget("fixture:cap/status").text, "Owned")
  expect.falsy(game.save("base").worn.hat)
end)

test("a slot with a default is never empty", function()
  local game = fixture.launch({ coins = 10 })
  fixture.click(game, "Shop")
  fixture.click(game, "fixture:blue")
  fixture.click(game, "fixture:blue")
  expect.truthy(game.widget("fixture:blue").selected)
  fixture.click(game, "fixture:red")
  expect.truthy(game.widget("fixture:red").selected)
end)

test("the store says how many coins are missing, and what unlocks an item", function()
  local game = open_hats(fixture.launch({ coins = 39 }))
  fixture.click(game, "fixture:cap")
  expect.equal(game.widget("advice").text, "You need 1 more coin.")
  expect.contains(game.look().sounds, "base:denied")
  fixture.click(game, "fixture:crown")
  expect.equal(game.widget("advice").text, "Unlocked by the achievement Hunter. Defeat 3 wasps.")
  expect.equal(game.save("base"), { coins = 39 })
end)

test("the preview tries on the item under the pointer or the focus", function()
  local game = open_hats(fixture.launch())
  local rect = game.widget("fixture:fez").rect
  game.move(rect[1] + 20, rect[2] + 20)
  game.wait(0.1)
  expect.equal(game.widget("preview").text, "fixture:fez")
  game.move(5, 5)
  game.wait(0.1)
  expect.equal(game.widget("preview").text, "bare")
  fixture.press(game, "pad_down")
  expect.truthy(game.widget(game.widget("preview").text).focused)
end)

test("a mod's item in a slot of its own gets a tab", function()
  local game = fixture.launch().relaunch(EXTRA)
  fixture.click(game, "Shop")
  fixture.click(game, "Pet")
  fixture.click(game, "extra:dog")
  expect.equal(game.save("base").worn, { pet = "extra:dog" })
end)

test("the items of a mod that is gone are kept, the player is told, and they come back with it", function()
  local game = open_hats(fixture.launch({ coins = 5 }).relaunch(EXTRA))
  fixture.click(game, "extra:wig")

  game = game.relaunch({ mods = {} })
  game.wait(0.5)
  expect.truthy(game.widget("One of your items is kept until it is back."))
  expect.equal(open_hats(game).widget("preview").text, "bare")

  game = open_hats(game.relaunch(EXTRA))
  expect.equal(game.widget("preview").text, "extra:wig")
end)
