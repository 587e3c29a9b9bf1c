local bot = require("bot")
local play = require("play.helpers")

test("one entry and its picture add an enemy, which turns up where it says and can be defeated", function()
  local game = play.fly({ mods = { "gnat", "sturdy" } })
  play.await(game, "gnat:gnat", 6)
  bot.fly(game, { seconds = 8 })
  expect.truthy(game.save("base").stats["duck:enemies"].keys["gnat:gnat"] > 0)
  expect.falsy(play.seen(play.fly({ start = "level_2", mods = { "gnat", "sturdy" } }), 8)["gnat:gnat"])
end)

test("one entry and its picture add a level, which joins the sequence by its order", function()
  local game = play.fly({ start = "boss_1", mods = { "lagoon", "sturdy" } })
  bot.fly(game, {
    done = function(state)
      return state.level == 2
    end,
  })
  expect.equal(play.text(game, "level"), "Blue Lagoon")
  local seen = play.seen(game, 8)
  expect.truthy(seen["duck:balloon"] and seen["duck:scenery_ground"])
  expect.falsy(play.first(game, "scenery_far"))
  game.wait(6)
  expect.equal({ game.state().level, game.state().level_id }, { 3, "duck:level_2" })
end)

test("a start names its level by id, wherever a mod has moved it, or by number", function()
  for start, expected in pairs({
    level_2 = { 3, "duck:level_2" },
    boss_4 = { 5, "duck:level_4" },
    ["lagoon:by_id"] = { 2, "lagoon:lagoon" },
    ["lagoon:by_number"] = { 2, "lagoon:lagoon" },
  }) do
    local state = play.fly({ start = start, mods = { "lagoon" } }).state()
    expect.equal({ state.level, state.level_id }, expected, start)
  end
  expect.fails(function()
    play.fly({ start = "lagoon:astray", mods = { "lagoon" } })
  end, 'there is no level "lagoon:swamp"')
end)

test("practice that was started by a level's id restarts in that level", function()
  local game = play.fly({ start = "lagoon:by_id", mods = { "lagoon" } })
  game.wait(2)
  play.tap(game, "escape")
  game.wait(0.5)
  play.click(game, "Restart")
  expect.equal(game.state().level_id, "lagoon:lagoon")
  expect.truthy(game.state().time < 1)
end)

test("a reload that takes nothing away leaves a flight as it was", function()
  local game = play.fly({ start = "boss_2", mods = { "sturdy" } })
  for _ = 1, 8 do
    game.wait(1)
    local before = game.look().hash
    game.reload()
    expect.equal(game.look().hash, before)
  end
end)

test("a mod's widget has a place on the HUD, clear of the game's own", function()
  local game = play.range("gadgets")
  local widget, coins = game.widget("altitude"), game.widget("coins").rect
  expect.equal(widget.text, "320")
  expect.truthy(widget.rect[2] >= coins[2] + coins[4])
end)

test("a mod's ability gets a button, and its own behaviour acts on the flight", function()
  local game = play.range("gadgets")
  play.put(game, "puffer", 1100, 100)
  play.tap(game, "x")
  expect.equal({ play.text(game, "gadgets:smite.key"), play.text(game, "gadgets:smite.time") }, { "X", "5s" })
  local state = game.state()
  expect.equal({ state.enemies, state.coins, state.hearts, state.boost.immune }, { 1, 5, 2, true })
  expect.truthy(state.score > 1000)
end)

test("a mod's power-up gets a button, and fires by click", function()
  local game = play.range("gadgets")
  play.give(game, "gadgets:magnet")
  play.click(game, "gadgets:magnet")
  play.put(game, "coin", 600, 40)
  game.wait(1)
  expect.equal(game.state().coins, 1)
end)
