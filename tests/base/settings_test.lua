local fixture = require("helpers")

local function open_settings(saved)
  local game = fixture.launch(saved)
  fixture.click(game, "Settings")
  return game
end

test("the settings take effect at once, and again at the next launch", function()
  local game = open_settings()
  for _, row in ipairs({ "base:volume", "Music", "Screen shake", "Fullscreen" }) do
    fixture.click(game, row)
  end
  local function expect_changed(wishes)
    expect.equal(wishes.volumes, { master = 0.5, music = 0, effects = 1 })
    expect.equal({ wishes.shake, wishes.fullscreen }, { false, true })
  end
  expect_changed(game.wishes())
  expect_changed(game.relaunch().wishes())
end)

test("a game's own settings get rows, in order, and are announced when they change", function()
  local game = open_settings()
  expect.truthy(game.widget("fixture:difficulty").rect[2] < game.widget("base:volume").rect[2])
  expect.truthy(game.widget("Hints").rect[2] > game.widget("Fullscreen").rect[2])
  expect.falsy(game.widget("base:player_name"))
  fixture.click(game, "fixture:difficulty")
  fixture.click(game, "Hard")
  fixture.click(game, "Hints")
  expect.equal(game.state("fixture").changes, {
    { id = "fixture:difficulty", value = "hard" },
    { id = "fixture:hints", value = false },
  })
end)

test("keys reach every kind of row, scrolling as they go", function()
  local game = open_settings()
  for _ = 1, 8 do
    fixture.press(game, "down")
  end
  game.type("Onwards")
  fixture.press(game, "down")
  fixture.press(game, "right")
  expect.equal(game.save("base").settings, { ["fixture:motto"] = "Onwa", ["fixture:zoom"] = 3 })
end)

test("Back and Esc close the settings", function()
  local game = open_settings()
  fixture.click(game, "Back")
  expect.equal(game.scene(), "fixture:home")
  fixture.click(game, "Settings")
  fixture.press(game, "escape")
  expect.equal(game.scene(), "fixture:home")
end)

test("a saved value that no longer fits is mended as it is read", function()
  local saved = {
    ["base:volume"] = "loud",
    ["fixture:zoom"] = 99,
    ["fixture:difficulty"] = "gone",
    ["fixture:motto"] = "é日本語です",
  }
  local calls = {
    { "settings.get", "volume" },
    { "settings.get", "fixture:zoom" },
    { "settings.get", "fixture:difficulty" },
    { "settings.get", "fixture:motto" },
  }
  expect.equal(fixture.answers(calls, { settings = saved }), { 0.8, 5, "easy", "é日本語" })
end)

test("the settings of a mod that is gone are kept", function()
  local game = fixture.call({ { "settings.set", "volume", 0.25 } }, { settings = { ["gone:speed"] = 3 } })
  expect.equal(game.save("base").settings, { ["base:volume"] = 0.25, ["gone:speed"] = 3 })
end)

test("an unknown setting and a wrong value are errors that name the setting", function()
  local answers = fixture.answers({ { "settings.get", "hints" }, { "settings.set", "volume", "loud" } })
  expect.contains(answers[1], 'there is no setting "hints"')
  expect.contains(answers[2], 'the setting "volume" cannot be loud')
end)

test("a setting can choose among a kind's definitions", function()
  local game = open_settings({ settings = { ["fixture:level"] = "gone:swamp" } })
  game.move(640, 360)
  game.wheel(20)
  game.wait(0.5)
  expect.equal(game.widget("fixture:level").value, "fixture:meadow")
  fixture.click(game, "fixture:level")
  fixture.click(game, "Cave")
  expect.equal(game.save("base").settings, { ["fixture:level"] = "fixture:cave" })
end)

test("Export and Import ask the runtime", function()
  local game = open_settings()
  for _, text in ipairs({ "Backup", "Export", "Import" }) do
    fixture.click(game, text)
  end
  expect.equal(game.requests(), { { type = "export_save" }, { type = "import_save" } })
end)

test("a game can have its own buttons in place of Back, and no backup", function()
  local options = { back = false, backup = false, buttons = { { id = "home", text = "Home" } } }
  local game = fixture.call({ { "settings.open", options } })
  expect.falsy(game.widget("Back") or game.widget("Backup"))
  fixture.click(game, "Home")
  expect.equal({ game.scene(), game.state("fixture").result }, { "fixture:home", "home" })
end)
