local fixture = require("helpers")

---The fixture, after the careless mod has done the deed in its save.
local function misuse(own, saved)
  local game = launch({
    game = "tests/base/fixture",
    mods = { "tests/base/mods/careless" },
    save = { base = saved, careless = own },
  })
  fixture.press(game, "1")
  return game
end

test("a wrong value fails at the call, and leaves nothing behind", function()
  local game = misuse({ deed = "wrong_calls" })
  expect.equal(game.state("careless").accepted, {})
  expect.equal({ game.save("base"), game.state("base") }, { {}, { caught_up = true } })
  expect.equal(game.scene(), "fixture:home")
end)

test("a mod has an allowance of each thing, and what it has saved still counts after a relaunch", function()
  local game = misuse({ deed = "flood" })
  local mod = game.state("careless")
  expect.equal(mod.counts, { boards = 100, keys = 2000, disabled = 100, toasts = 100 })
  for name, count in pairs(mod.counts) do
    expect.contains(mod.errors[name], "at most " .. count)
  end
  game = game.relaunch()
  fixture.press(game, "1")
  expect.equal(game.state("careless").counts, { boards = 0, keys = 0, disabled = 100, toasts = 100 })
end)

test("the game is not held back by a mod that has used up its allowance", function()
  local game = launch({
    game = "tests/base/fixture",
    mods = { "tests/base/mods/careless" },
    save = {
      careless = { deed = "flood" },
      fixture = {
        calls = {
          { "scores.add", "own", "Ann", 5 },
          { "toast.show", { title = "Hi", text = "From the game" } },
        },
      },
    },
  })
  fixture.press(game, "1")
  fixture.click(game, "Call")
  expect.equal(game.state("fixture").answers, { 1, false })
  game.wait(3)
  expect.truthy(game.widget("From the game"))
end)

test("the largest numbers and the oddest text leave every screen working", function()
  local game = misuse({ deed = "extremes" })
  local saved = game.save("base")
  expect.equal({ saved.coins, saved.stats["fixture:games"].value }, { 1e308, -1e308 })
  expect.equal(saved.settings["fixture:motto"], "????")
  fixture.open_every_screen(saved)
  expect.equal(fixture.answers({ { "stats.text", "fixture:games" } }, saved), { "-1.00e+308" })
end)

test("a scene of base's that a mod opens with wrong data is that mod's fault", function()
  for scene, data in pairs({
    ["base:leaderboard"] = { board = {} },
    ["base:name_dialog"] = { board = "main", score = "many", rank = 1 },
    ["base:rebind"] = { action = "fixture:jump", group = "feet" },
    ["base:settings"] = { buttons = { 5 } },
  }) do
    expect.fails(function()
      misuse({ deed = "open_a_scene", scene = scene, data = data })
    end, "careless")
  end
end)

test("a scene of base's takes only what it needs from its data, and from the scene above", function()
  local game = misuse({ deed = "open_a_scene", scene = "base:settings", data = { page = 5, notice = {} } })
  expect.truthy(game.widget("Fullscreen"))
  for _, answer in ipairs({ 5, { swapped = "nothing" } }) do
    expect.equal(misuse({ deed = "answer_the_settings", data = answer }).scene(), "base:settings")
  end
end)

test("a scene of base's that is started as a run, with no data, closes again", function()
  for _, scene in ipairs({ "base:leaderboard", "base:name_dialog", "base:rebind" }) do
    expect.equal(misuse({ deed = "start_a_run", scene = scene }).scene(), "fixture:home")
  end
end)
