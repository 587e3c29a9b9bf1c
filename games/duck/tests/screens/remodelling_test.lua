-- The mod `remodel` rearranges the menus, the HUD and the duck's picture, and adds a mode and two slots.

local duck = require("screens.helpers")

local REMODEL = "tests/screens/mods/remodel"

local function buttons(game)
  local texts = {}
  for _, widget in ipairs(game.look().widgets) do
    texts[#texts + 1] = widget.type == "button" and widget.text or nil
  end
  return texts
end

local function defs_in_world(game)
  local defs = {}
  for index, entity in ipairs(game.look().entities) do
    defs[index] = entity.def
  end
  return defs
end

test("a menu's items can be removed, reordered, added and hidden", function()
  local game = duck.home(nil, REMODEL)
  expect.equal(buttons(game), {
    "Start Game",
    "Duel",
    "Settings",
    "Customize",
    "High Scores",
    "Daily Run",
    "Upgrades",
    "Bell",
    "Missions",
    "Quit Game",
  })
  expect.falsy(duck.click(game, "Bell").widget("Bell"))
end)

test("the first item is the main action, and a mod's scene goes back to the same paused flight", function()
  local game = duck.press(duck.click(duck.home(nil, REMODEL), "Start Game"), "escape", "enter")
  expect.equal(game.scene(), "remodel:about")
  expect.equal(duck.click(game, "Done", "Resume").scene(), "duck:play")
end)

test("a menu with too many items scrolls, and the keys reach its last", function()
  local game = duck.home(nil, "tests/screens/mods/crowded", duck.SHORT)
  local function reach(id)
    for _ = 1, 14 do
      local widget = game.widget(id)
      if widget and widget.focused then
        expect.truthy(widget.rect[2] + widget.rect[4] <= 720, id)
        return
      end
      duck.press(game, "down")
    end
    error(id .. " was not reached")
  end
  duck.press(game, "down")
  reach("crowded:home_7")
  duck.press(duck.click(game, "Start Game"), "escape")
  reach("crowded:pause_8")
  duck.press(duck.crash(duck.click(game, "Resume")), "down", "left", "left", "left", "right", "right")
  reach("crowded:over_8")
end)

test("the HUD's pieces can be removed, reordered and moved", function()
  local game = duck.click(duck.home(nil, REMODEL), "Start Game")
  expect.falsy(game.widget("wallet"))
  expect.truthy(game.widget("hearts").rect[1] > game.widget("coins").rect[1])
  expect.truthy(game.widget("score").rect[2] > 600)
end)

test("a mode has its own options, duck and board, and Play Again and Restart stay in it", function()
  local game = duck.click(duck.home(nil, REMODEL, duck.SHORT), "Duel")
  expect.equal({ duck.options(game).mode, duck.options(game).difficulty }, { "remodel:duel", "duck:insane" })
  expect.equal(game.state().phase, "boss_ahead")
  expect.contains(defs_in_world(game), "remodel:statue")

  duck.click(duck.crash(game), "High Scores")
  local boards = game.save("base").boards
  expect.equal({ boards.main, #boards["remodel:duel"] }, { nil, 1 })
  expect.truthy(game.widget("Duel") and game.widget(tostring(boards["remodel:duel"][1].score)))
  duck.click(duck.press(duck.click(game, "Play Again"), "escape"), "Restart")
  expect.equal(duck.options(game).mode, "remodel:duel")

  duck.click(duck.press(game, "escape"), "Home", "Start Game")
  expect.equal(duck.options(game).mode, nil)
end)

test("a mode's script gives its options and hears each tick, and it may have no board", function()
  local game = launch({ mods = { REMODEL }, save = { remodel = { seconds = 2 } } })
  duck.crash(duck.click(duck.press(duck.click(game, "Start Game"), "escape"), "Drill"))
  expect.near(game.data().time, 2, 0.02)
  expect.falsy((game.save("base").boards or {})["remodel:drill"])
  expect.equal(duck.click(game, "High Scores").scene(), "duck:high_scores")
end)

test("a slot's item can be attached to the duck", function()
  local game = duck.click(duck.home(nil, REMODEL), "Customize")
  duck.press(game, "right", "right", "right", "right", "right", "enter")
  duck.click(game, "remodel:coin", "Pets", "remodel:spark", "Home")
  expect.contains(defs_in_world(game), "remodel:spark")
  expect.contains(defs_in_world(duck.click(game, "Start Game")), "remodel:spark")
end)

-- A definition that is not cosmetic enters its mod's fingerprint, and Duck 1.0.0 had these two kinds as cosmetic.
test("`hud_widgets` and `screen_widgets` are cosmetic, and `hud_controls` are not", function()
  local game = duck.home(nil, "tests/screens/mods/rearranged", "tests/screens/mods/buttonless")
  duck.click(game, "Start Game").wait(1)
  expect.equal(game.widget("timer").rect[2], 0)
  duck.click(duck.press(game, "escape"), "Home")
  expect.equal(game.save("base").boards.main[1].mods, { buttonless = "1.0.0" })
end)
