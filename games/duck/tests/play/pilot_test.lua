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

test("a mod's part of the pilot hears actions and the start of each tick", function()
  local game = play.range("unarmed")
  play.tap(game, "space")
  local duck
  for _, entity in ipairs(game.entities()) do
    duck = entity.def == "duck:player" and entity or duck
  end
  expect.equal(duck.last_action, "duck:shoot")
  expect.near(duck.seconds, game.state().time, 1e-6)
end)
