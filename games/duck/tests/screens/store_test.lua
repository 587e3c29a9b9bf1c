local bot = require("bot")
local duck = require("screens.helpers")

local TABS =
  { color = "Colours", hat = "Hats", trail = "Trails", accessory = "Accessories", background = "Backgrounds" }

local function store(saved)
  return duck.click(duck.home(saved, duck.SHORT), "Customize")
end

local function is_in_world(game, def)
  for _, entity in ipairs(game.look().entities) do
    if entity.def == def then
      return true
    end
  end
  return false
end

local function point_at(game, id)
  local rect = game.widget(id).rect
  game.move(rect[1] + rect[3] / 2, rect[2] + rect[4] / 2)
  game.wait(0.1)
end

test(
  "2.1 2.2-2.5 2.10 five tabs hold 8 colours, 8 hats, 5 trails, 6 accessories and 4 backgrounds",
  function()
    local game, counts = store({ coins = 99999 }), {}
    for id, item in pairs(game.defs().shop_items) do
      duck.click(game, TABS[item.slot], id)
      counts[item.slot] = (counts[item.slot] or 0) + 1
      expect.equal(game.widget(id).selected, item.achievement == nil, id)
    end
    expect.equal(counts, { color = 8, hat = 8, trail = 5, accessory = 6, background = 4 })
  end
)

test("2.2-2.5 2.10 the flight is given what is worn in every slot", function()
  local game = store({ coins = 9999 })
  local worn = {
    color = "duck:pink",
    hat = "duck:cap",
    trail = "duck:bubbles",
    accessory = "duck:scarf",
    background = "duck:night",
  }
  for slot, id in pairs(worn) do
    duck.click(game, TABS[slot], id)
  end
  duck.click(game, "Home", "Start Game")
  expect.equal(duck.options(game).outfit, worn)
  expect.truthy(is_in_world(game, "duck:bubble_trail"))
end)

test("2.6 an item is bought once, and then worn freely", function()
  local game = duck.click(store({ coins = 1000 }), "Hats", "duck:cap", "duck:top_hat")
  local items = game.defs().shop_items
  local left = tostring(1000 - items["duck:cap"].price - items["duck:top_hat"].price)
  expect.equal(duck.text(game, "wallet"), left)
  duck.click(game, "duck:cap")
  expect.equal({ duck.text(game, "wallet"), duck.text(game, "duck:cap/status") }, { left, "Wearing" })
  expect.equal(duck.text(game, "duck:top_hat/status"), "Owned")
end)

test("2.6 too few coins says how many are missing", function()
  local game = duck.click(store({ coins = 12 }), "Hats", "duck:cap")
  local missing = game.defs().shop_items["duck:cap"].price - 12
  expect.equal(duck.text(game, "advice"), ("You need %d more coins."):format(missing))
  expect.equal({ duck.text(game, "wallet"), game.widget("duck:cap").selected }, { "12", false })
end)

test("2.6 coins earned in play are in the store's wallet", function()
  local game = duck.click(duck.home({ coins = 7 }), "Start Game")
  bot.fly(game, { seconds = 15 })
  local earned = game.state().coins
  expect.truthy(earned > 0)
  duck.click(duck.press(game, "escape"), "Home", "Customize")
  expect.equal(duck.text(game, "wallet"), tostring(7 + earned))
end)

test("2.6 the cheapest item costs about two flights through the first level", function()
  local coins, cheapest = 0, math.huge
  for seed = 1, 2 do
    local game = duck.click(launch({ seed = seed }), "Start Game")
    local function at_boss(state)
      return state.phase == "boss"
    end
    coins = coins + bot.fly(game, { reaction = 0.45, done = at_boss }).coins
    for _, item in pairs(game.defs().shop_items) do
      cheapest = item.price > 0 and math.min(cheapest, item.price) or cheapest
    end
  end
  expect.near(coins, cheapest, cheapest * 0.4)
end)

test("2.7 the store has a Home button", function()
  expect.equal(duck.click(store(), "Home").scene(), "duck:home")
end)

test("2.8 the preview wears the item under the pointer, and then its own again", function()
  local game = duck.click(store({ coins = 9999 }), "Trails", "duck:bubbles")
  point_at(game, "duck:hearts")
  expect.truthy(is_in_world(game, "duck:heart_trail") and not is_in_world(game, "duck:bubble_trail"))
  point_at(game, "wallet")
  expect.truthy(is_in_world(game, "duck:bubble_trail") and not is_in_world(game, "duck:heart_trail"))
end)

test("2.1 keys and pad change tabs and buy", function()
  for prefix, accept in pairs({ [""] = "enter", pad_ = "pad_south" }) do
    local game = duck.press(store({ coins = 9999 }), prefix .. "right", prefix .. "down", accept)
    expect.equal(game.defs().shop_items[game.save("base").worn.hat].slot, "hat")
  end
end)

test("2.9 what is owned and worn is saved", function()
  local game = duck.click(store({ coins = 9999 }), "Hats", "duck:cap", "duck:top_hat").relaunch()
  duck.click(game, "Customize", "Hats")
  expect.equal(
    { duck.text(game, "duck:cap/status"), duck.text(game, "duck:top_hat/status") },
    { "Owned", "Wearing" }
  )
end)

test("2.11 there are 12 achievements, with their progress", function()
  local game = duck.click(store(duck.stats({ games = 5 })), "Achievements")
  expect.truthy(game.widget("Achievements: 0 of 12"))
  expect.equal(duck.text(game, "duck:frequent_flyer/reading"), "5 / 25")
  for id in pairs(game.defs().achievements) do
    expect.truthy(game.widget(id .. "/progress"), id)
  end
end)

test("2.11 at least 4 items are not for sale, and each names its achievement", function()
  local game, count = store({ coins = 99999 }), 0
  local defs = game.defs()
  for id, item in pairs(defs.shop_items) do
    if item.achievement then
      count = count + 1
      duck.click(game, TABS[item.slot], id)
      expect.equal(duck.text(game, id .. "/status"), defs.achievements[item.achievement].name)
    end
  end
  expect.truthy(count >= 4)
  expect.equal(duck.text(game, "wallet"), "99,999")
end)

test("2.11 an achievement earned in play is announced, and its item can be worn", function()
  local game = duck.click(duck.home(duck.stats({ games = 24 })), "Start Game")
  expect.truthy(game.widget("Frequent Flyer"))
  expect.contains(game.look().sounds, "base:achievement")
  duck.click(duck.press(game, "escape"), "Home", "Customize", "Hats", "duck:halo")
  expect.equal(duck.text(game, "duck:halo/status"), "Wearing")
end)
