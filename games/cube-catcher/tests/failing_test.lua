-- A mod that fails is switched off, and its patches stay. Each run here is also replayed, failure and all.

local play = require("helpers")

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

local function drop_and_catch(game)
  play.drop(game, 400, 450)
  play.catch(game, 400, 455)
  return game.state().score
end

test("the HUD, the cube, the menus and the modes come back when their mod fails", function()
  local game = play.free_play(play.with("fragile"))
  expect.equal(drop_and_catch(game), 0)
  expect.falsy(game.widget("score") or game.widget("dock"))

  fail(game)
  expect.equal(drop_and_catch(game), 1)
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(widget_ids(game), widget_ids(play.free_play()))

  play.tap(game, "escape")
  play.click(game, "Main Menu")
  expect.falsy(game.widget("Own"))
  play.click(game, "Challenge")
  expect.truthy(play.await(game, "cube", 0, 720))
end)

test("a game in the mod's own mode goes on with plain cubes, and the next is in the usual mode", function()
  local game = launch(play.with("fragile"))
  play.click(game, "Own")
  fail(game)
  expect.equal({ drop_and_catch(game), game.state().mode }, { 1, "fragile:own" })
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(game.state().mode, "free_play")
end)
