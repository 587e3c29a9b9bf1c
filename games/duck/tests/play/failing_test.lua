-- A mod that fails is switched off, and its patches stay. Each run here is also replayed, failure and all.

local play = require("play.helpers")

local function widget_ids(game)
  local ids = {}
  for _, widget in ipairs(game.look().widgets) do
    ids[#ids + 1] = widget.id
  end
  return ids
end

local function fail(game)
  expect.fails(function()
    game.type("fail")
    game.wait(0.05)
  end, "oops")
  game.wait(0.05)
end

local function expect_to_fly(game)
  local before = play.duck(game).x
  game.press("space")
  play.hold(game, "d", 0.4)
  game.release("space")
  expect.truthy(play.duck(game).x > before + 100, "it is steered")
  expect.truthy(play.first(game, "egg"), "it shoots")
end

test("the pilot's parts, the HUD, the menus and the mode come back when their mod fails", function()
  local game = play.fly({ mods = { "fragile" } })
  play.hold(game, "d", 0.3)
  expect.equal({ play.duck(game).x, game.state().mode }, { 240, "fragile:own" })
  expect.falsy(game.widget("hearts"))

  fail(game)
  expect.equal(widget_ids(game), widget_ids(play.fly()))
  expect_to_fly(game)

  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal({ game.scene(), game.state().mode }, { "duck:play", "main" })
  play.tap(game, "escape")
  play.click(game, "Home")
  expect.falsy(game.widget("Own"))
  play.click(game, "Start Game")
  expect_to_fly(game)
end)

test("Duck's pilot takes over from a mod's whole pilot, in this flight and the next", function()
  local game = play.fly({ mods = { "sway", "pilot_swapped" } })
  game.wait(0.5)
  fail(game)
  expect_to_fly(game)
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect_to_fly(game)
end)
