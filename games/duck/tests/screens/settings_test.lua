local duck = require("screens.helpers")

local function settings(saved)
  return duck.click(duck.home(saved, duck.SHORT), "Settings")
end

local function duck_y(game)
  for _, entity in ipairs(game.look().entities) do
    if entity.def == "duck:player" then
      return entity.y
    end
  end
  error("there is no duck")
end

---How far up the duck flies while a button is held.
local function rise(game, button)
  game.wait(0.6)
  local before = duck_y(game)
  game.press(button)
  game.wait(0.2)
  game.release(button)
  return before - duck_y(game)
end

test("3.1 the volume slider is heard at once", function()
  local game = settings()
  local loud = game.listen(1).loudness
  local rect = game.widget("base:volume").rect
  game.tap("mouse_left", rect[1] + rect[3] * 0.25, rect[2] + rect[4] / 2)
  game.wait(0.1)
  local quiet = game.listen(1).loudness
  expect.truthy(quiet > 0 and quiet < loud / 2, ("%g, then %g"):format(loud, quiet))
end)

test("3.3 3.4 the music and effects toggles are heard at once", function()
  local game = settings()
  expect.truthy(game.listen(1).peak > 0.01, "the music plays")
  duck.click(game, "Music")
  expect.near(game.listen(1).peak, 0, 1e-4, "without music")
  game.click("Screen shake")
  expect.truthy(game.listen(0.5).peak > 0.01, "a click is heard")
  duck.click(game, "Sound effects")
  game.click("Screen shake")
  expect.near(game.listen(0.5).peak, 0, 1e-4, "without effects")
end)

test("3.2 the player's name goes on the score board", function()
  local game = duck.click(settings(), "base:player_name")
  game.type('"Zoë" <b>')
  duck.click(duck.crash(duck.click(duck.press(game, "enter"), "Home", "Start Game")), "High Scores")
  expect.equal(duck.text(game, "name_1"), '"Zoë" <b>')
end)

test("3.5 3.6 the settings have a Home button, and are saved", function()
  local game = duck.click(settings(), "Music", "duck:difficulty", "Hard", "Home")
  expect.equal(game.scene(), "duck:home")
  game = duck.click(game.relaunch(), "Settings")
  expect.equal({ game.wishes().volumes.music, game.widget("duck:difficulty").value }, { 0, "duck:hard" })
end)

test("3.7 3.8 settings and progress can be exported and imported", function()
  local game = duck.click(settings(), "Backup", "Export", "Import")
  expect.equal(game.requests(), { { type = "export_save" }, { type = "import_save" } })
end)

test("3.9 every action can be rebound", function()
  local game = settings()
  for id, action in pairs(game.defs().actions) do
    expect.truthy(action.name, id)
  end
  duck.click(game, "Controls", "duck:up/keys/1")
  duck.click(duck.press(game, "i"), "duck:up/pad/1")
  game = duck.click(duck.press(game, "pad_north").relaunch(), "Start Game")
  expect.near(rise(game, "w"), 0, 5)
  expect.truthy(rise(game, "i") > 20)
  expect.truthy(rise(game, "pad_north") > 20)
end)

test("3.9 a clash swaps, and the defaults can be restored", function()
  local game = duck.press(duck.click(settings(), "Controls", "duck:up/keys/1"), "s")
  expect.equal({ duck.text(game, "duck:up/keys/1"), duck.text(game, "duck:down/keys/1") }, { "S", "W" })
  duck.click(game, "Restore Defaults")
  expect.equal({ duck.text(game, "duck:up/keys/1"), duck.text(game, "duck:down/keys/1") }, { "W", "S" })
end)

test("3.10 each difficulty holds from the next flight on", function()
  local game, before = duck.click(duck.home(nil, duck.SHORT), "Start Game"), "duck:normal"
  for _, name in ipairs({ "Easy", "Hard", "Insane", "Normal" }) do
    local tuning = game.state().tuning
    duck.click(duck.press(game, "escape"), "Settings", "duck:difficulty", name, "Back", "Resume")
    expect.equal({ duck.options(game).difficulty, game.state().tuning }, { before, tuning })
    duck.click(duck.press(game, "escape"), "Restart")
    before = "duck:" .. name:lower()
    expect.equal(duck.options(game).difficulty, before)
  end
end)
