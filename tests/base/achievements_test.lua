local fixture = require("helpers")

test("an achievement unlocks once, when its key of the stat reaches the goal", function()
  local game = fixture.call({
    { "stats.record", "fixture:kills", 9, "fixture:other" },
    { "stats.record", "fixture:kills", 2, "fixture:wasp" },
    { "achievements.progress", "fixture:hunter" },
  })
  expect.equal({ game.state("fixture").answers[3], game.state("fixture").unlocked }, { 2, {} })
  fixture.click(game, "Call")
  fixture.click(game, "Call")
  expect.equal(
    { game.state("fixture").answers[3], game.state("fixture").unlocked },
    { 3, { "fixture:hunter" } }
  )

  game = game.relaunch()
  fixture.click(game, "Call")
  expect.equal(game.state("fixture").unlocked, {})
end)

test("unlocking plays a sound, and shows toasts one after another", function()
  local game =
    fixture.call({ { "achievements.unlock", "fixture:secret" }, { "stats.record", "fixture:games", 10 } })
  expect.contains(game.look().sounds, "base:achievement")
  expect.truthy(game.widget("Secret") and not game.widget("Regular"))
  game.wait(3.5)
  expect.truthy(game.widget("Regular") and not game.widget("Secret"))
  game.wait(3.5)
  expect.falsy(game.widget("Achievement unlocked!"))
end)

test("a toast does not take the clicks of what lies under it", function()
  local calls = { { "toast.show", { title = "Look", text = "A toast" } }, { "wallet.add", 1 } }
  local game = launch({
    game = "tests/base/fixture",
    mods = { "tests/base/mods/banner" },
    save = { fixture = { calls = calls } },
  })
  fixture.click(game, "Call")
  local toast = game.widget("Look").rect
  game.tap("mouse_left", toast[1] + 5, toast[2] + 5)
  game.wait(0.1)
  expect.equal(game.save("base").coins, 2, "Call, under the toast, was clicked again")
end)

test("a new mod's goal that was met long ago is awarded at launch", function()
  local game =
    fixture.call({ { "stats.record", "fixture:games" } }).relaunch({ mods = { "tests/base/mods/extra" } })
  game.wait(0.1)
  expect.equal(game.state("fixture").unlocked, { "extra:starter" })
end)

test("the list shows each one's progress and reward", function()
  local game = fixture.call({
    { "stats.record", "fixture:kills", 2, "fixture:wasp" },
    { "achievements.unlock", "fixture:secret" },
    { "achievements.open" },
  })
  expect.truthy(game.widget("Achievements: 1 of 3") and game.widget("Unlocks Crown"))
  expect.equal(game.widget("fixture:hunter/reading").text, "2 / 3")
  expect.equal(game.widget("fixture:secret/reading").text, "Done!")
  fixture.press(game, "escape")
  expect.equal(game.scene(), "fixture:home")
end)
