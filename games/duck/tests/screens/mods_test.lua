-- The mod `extras` has no Lua but its widget.

local bot = require("bot")
local duck = require("screens.helpers")

test("a hat that is one entry and a picture turns up in the store and in play", function()
  local game = duck.home({ coins = 10 }, duck.EXTRAS, duck.SHORT)
  duck.click(game, "Customize", "Hats", "extras:fez", "Home", "Start Game")
  expect.equal(duck.options(game).outfit.hat, "extras:fez")
end)

test("without its mod a hat is passed over, the player is told, and it comes back", function()
  local game = duck.click(duck.home({ coins = 10 }, duck.EXTRAS), "Customize", "Hats", "extras:fez")
  game = game.relaunch({ mods = { duck.SHORT } })
  game.wait(0.5)
  expect.truthy(game.widget("A mod is missing"))
  expect.falsy(duck.options(duck.click(game, "Start Game")).outfit.hat)

  game = duck.click(game.relaunch({ mods = { duck.EXTRAS } }), "Customize", "Hats")
  expect.equal(duck.text(game, "extras:fez/status"), "Wearing")
end)

test("8.4.1 a mod's enemy turns up in the stats, and its count outlasts the mod's absence", function()
  local game = duck.click(duck.home(nil, duck.EXTRAS), "Start Game")
  bot.fly(game, { seconds = 20 })
  duck.click(duck.press(game, "escape"), "Home", "Stats")
  local count = duck.text(game, "defeated/extras:moth")
  expect.truthy(game.widget("Moth") and tonumber(count) > 0)

  game = duck.click(game.relaunch({ mods = {} }), "Stats")
  expect.falsy(game.widget("Moth"))
  game = duck.click(game.relaunch({ mods = { duck.EXTRAS } }), "Stats")
  expect.equal(duck.text(game, "defeated/extras:moth"), count)
end)

test("a mod's difficulty turns up in the settings", function()
  local game = duck.home(nil, duck.EXTRAS, duck.SHORT)
  duck.click(game, "Settings", "duck:difficulty", "Gentle", "Home", "Start Game")
  expect.equal(duck.options(game).difficulty, "extras:gentle")
end)

test("every screen has a place for a mod's widget", function()
  local game = duck.click(duck.home(nil, duck.EXTRAS, duck.SHORT), "Wave")
  for _, screen in ipairs({ "Customize", "High Scores", "Stats" }) do
    duck.click(game, screen, "Wave", "Home")
  end
  duck.click(duck.press(duck.click(game, "Start Game"), "escape"), "Wave", "Resume")
  expect.equal(duck.click(duck.crash(game), "Wave").state("extras").waves, 6)
end)
