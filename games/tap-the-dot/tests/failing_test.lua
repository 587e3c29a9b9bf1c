-- A mod that fails is switched off, and its patches stay. Each run here is also replayed, failure and all.

local play = require("helpers")

local FRAGILE = { mods = { "tests/mods/fragile" } }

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

test("the HUD, the dot, the menus and the mode come back when their mod fails", function()
  local game = play.start(FRAGILE)
  play.hit(game)
  expect.equal(game.state().score, 0)
  expect.falsy(game.widget("lives"))

  fail(game)
  play.hit(game, 2)
  expect.equal({ game.state().score, game.state().dot_def }, { 2, "tap-the-dot:plain" })
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(widget_ids(game), widget_ids(play.open()))

  play.tap(game)
  play.lose(game)
  play.click(game, "Main Menu")
  expect.truthy(game.widget("Play"))
  expect.falsy(game.widget("Own"))
end)

test("a game in the mod's own mode goes on, and the next is in the usual one", function()
  local game = launch(FRAGILE)
  play.click(game, "Own")
  play.tap(game)
  fail(game)
  play.hit(game, 2)
  expect.equal({ game.state().score, game.state().mode }, { 2, "fragile:own" })
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(game.state().mode, "main")
end)
