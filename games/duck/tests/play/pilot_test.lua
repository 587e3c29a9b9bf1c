local play = require("play.helpers")

test("parts of the pilot can be taken away, and the others go on", function()
  local game = play.range("unarmed")
  play.give(game, "saw")
  play.give(game, "coin")
  play.hold(game, "space", 0.5)
  play.tap(game, "e")
  play.hold(game, "w", 0.3)
  expect.equal(play.heard(game, "ability_used"), { { def = "duck:quack" } })
  expect.equal({ game.state().hearts, game.state().coins }, { 3, 1 })
  expect.truthy(play.duck(game).y < 250)
end)

test("a mod's behaviour on the duck hears actions and the start of each tick", function()
  local game = play.range("unarmed")
  play.tap(game, "space")
  local duck
  for _, entity in ipairs(game.entities()) do
    duck = entity.def == "duck:player" and entity or duck
  end
  expect.equal(duck.last_action, "duck:shoot")
  expect.near(duck.seconds, game.state().time, 1e-6)
end)

test("a duck with none of Duck's behaviours can still shoot", function()
  local game = play.range("no_pilot")
  play.hold(game, "w", 0.3)
  play.hold(game, "space", 0.4)
  expect.equal({ play.duck(game).y, #play.all(game, "egg") }, { 330, 2 })
end)

test("`pilot` plays just as its parts do", function()
  local function flight(mods)
    local game = play.fly({ seed = 2, mods = mods })
    game.press("space")
    for _, key in ipairs({ "w", "e", "d", "left_shift", "s", "a" }) do
      play.hold(game, key, 0.4)
      game.wait(2)
    end
    return { game.state(), game.look().entities }
  end
  expect.equal(flight({ "whole_pilot" }), flight())
end)
