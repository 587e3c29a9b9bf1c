local bot = require("bot")
local helpers = require("helpers")

---Gathers gems until the cards come up, and returns the hands.
local function reach_cards(game)
  while game.scene() == "horde:play" do
    bot.steer(game)
    game.wait(0.25)
  end
  for pad = 1, #game.data().hands do
    game.axis(pad .. ":pad_left_x", 0)
    game.axis(pad .. ":pad_left_y", 0)
  end
  game.wait(0.3)
  return game.data().hands
end

local function start_for_two()
  local game = helpers.start("dusk")
  game.tap("1:pad_south")
  game.tap("2:pad_south")
  game.wait(0.05)
  return game
end

local function expect_taken(game, hero, card)
  expect.equal(game.scene(), "horde:play")
  expect.equal(helpers.level_of(game, hero, card.id), card.level)
end

test("a card is taken with the keys", function()
  local game = helpers.start("dusk")
  local cards = reach_cards(game)[1].cards
  game.tap("a")
  game.tap("space")
  game.wait(0.1)
  expect_taken(game, "ember", cards[1])
end)

test("a card is taken with a pad, whose stick moves one card for each push", function()
  local game = helpers.start("dusk")
  local cards = reach_cards(game)[1].cards
  game.tap("pad_left")
  for _, value in ipairs({ 0.7, 0.9, 1 }) do
    game.axis("pad_left_x", value)
    game.wait(0.05)
  end
  game.tap("pad_south")
  game.wait(0.1)
  expect_taken(game, "ember", cards[2])
end)

test("a card is taken with the mouse", function()
  local game = helpers.start("dusk")
  local cards = reach_cards(game)[1].cards
  game.click("card_1_3")
  game.wait(0.1)
  expect_taken(game, "ember", cards[3])
end)

test("two players each take a card of their own, and the night waits for both", function()
  local game = start_for_two()
  local hands = reach_cards(game)
  game.tap("2:pad_right")
  game.tap("2:pad_south")
  game.tap("1:pad_left")
  game.wait(0.5)
  expect.equal(game.scene(), "horde:cards")
  game.tap("1:pad_south")
  game.wait(0.1)
  expect_taken(game, "ember", hands[1].cards[1])
  expect_taken(game, "frost", hands[2].cards[3])
end)

test("a player who leaves does not hold up the cards", function()
  local game = start_for_two()
  local hands = reach_cards(game)
  game.tap("1:pad_south")
  game.tap("escape")
  game.wait(0.3)
  game.click("Player 2 leaves")
  game.wait(0.3)
  expect_taken(game, "ember", hands[1].cards[2])
  expect.falsy(helpers.find(game, "frost"))
end)

test("Right Shift brings in a second player, and neither can leave the screen", function()
  local game = helpers.start("dusk")
  game.tap("right_shift")
  game.wait(0.05)
  game.press("w")
  game.press("down")
  game.wait(3)
  expect.near(helpers.find(game, "frost").y - helpers.find(game, "ember").y, 360 - 2 * 24, 4)
end)

test("a player who joins late has an upgrade for each level", function()
  local game = helpers.start("dusk")
  reach_cards(game)
  game.tap("space")
  game.wait(0.1)
  game.tap("right_shift")
  game.wait(0.05)
  local levels = 0
  for _, owned in ipairs(helpers.find(game, "frost").upgrades) do
    levels = levels + owned.level
  end
  expect.equal(levels, 2)
end)

test("a fallen hero returns at the next level", function()
  local game = launch({ start = "dusk", mods = { "tests/mods/short" } })
  game.tap("1:pad_south")
  game.tap("2:pad_south")
  game.wait(0.05)
  while helpers.find(game, "frost").visible do
    game.tap("1:pad_south") -- For any cards that come up meanwhile.
    game.tap("2:pad_south")
    game.wait(0.25)
  end
  expect.equal(#reach_cards(game), 2)
  game.tap("1:pad_south")
  game.tap("2:pad_south")
  game.wait(0.1)
  expect.truthy(helpers.find(game, "frost").visible)
end)
