-- What the player sees, through the real renderer.

local duck = require("screens.helpers")

test("7.1 Home looks as it should", function()
  local game = duck.home()
  game.wait(1)
  game.compare("tests/pictures/home.png")
end)

test("4.6 the board's medals look as they should", function()
  local game = duck.click(duck.home(duck.board(900, 800, 700, 600)), "High Scores")
  game.wait(1)
  game.compare("tests/pictures/scores.png")
end)

test("2.2-2.5 2.10 5.13 5.21 all five slots show in play, over the scenery", function()
  local game = duck.click(duck.home({ coins = 99999 }), "Customize")
  for _, item in ipairs({
    { "Colours", "pink" },
    { "Hats", "pirate_hat" },
    { "Trails", "stars" },
    { "Accessories", "scarf" },
    { "Backgrounds", "night" },
  }) do
    duck.click(game, item[1], "duck:" .. item[2])
  end
  game.wait(10)
  duck.click(game, "Home", "Start Game")
  game.wait(4)
  game.compare("tests/pictures/flight.png")
end)

test("5.23 a boss looks as it should", function()
  local game = launch({ start = "boss_3" })
  game.wait(5)
  game.compare("tests/pictures/boss.png")
end)

test("a mod's item is drawn on its layer, and layers can be removed and reordered", function()
  local game = duck.click(duck.home(nil, "tests/screens/mods/remodel"), "Customize")
  duck.press(game, "right", "right", "right", "right", "right", "enter")
  duck.click(game, "remodel:coin", "Pets", "remodel:spark", "Home")
  game.wait(1)
  game.compare("tests/pictures/layers.png")
end)
