local fixture = require("helpers")

local function open_controls(saved)
  local game = fixture.launch(saved)
  fixture.click(game, "Settings")
  fixture.click(game, "Controls")
  return game
end

local function rebind(game, cell, button)
  fixture.click(game, "fixture:" .. cell)
  fixture.press(game, button)
end

---The texts of an action's two keys and its pad button.
local function row(game, action)
  local texts = {}
  for index, cell in ipairs({ "keys/1", "keys/2", "pad/1" }) do
    texts[index] = game.widget(("fixture:%s/%s"):format(action, cell)).text
  end
  return texts
end

local function action_of(game, button)
  fixture.press(game, button)
  return game.state("fixture").action
end

test("each action that has a name has a row", function()
  local game = open_controls()
  expect.equal({ row(game, "jump"), row(game, "fire") }, { { "J", "K", "Y" }, { "F", "–", "X" } })
  expect.falsy(game.widget("fixture:cheat/keys/1"))
end)

test("a new key and a new pad button work at once, and after a relaunch", function()
  local game = open_controls()
  rebind(game, "jump/keys/1", "left_ctrl")
  rebind(game, "jump/pad/1", "pad_left_trigger")
  fixture.click(game, "Back")
  local function expect_rebound()
    expect.equal(action_of(game, "left_ctrl"), "jump")
    expect.falsy(action_of(game, "j"))
    expect.equal(action_of(game, "pad_left_trigger"), "jump")
  end
  expect_rebound()
  game = game.relaunch()
  expect_rebound()
  expect.contains(game.save("base").bindings["fixture:jump"], "touch")
end)

test("the buttons that steer menus, and the mouse's, can be bound", function()
  local game = open_controls()
  rebind(game, "jump/keys/1", "enter")
  rebind(game, "jump/pad/1", "pad_east")
  fixture.click(game, "fixture:jump/keys/2")
  game.tap("mouse_left", 640, 300)
  game.wait(0.5)
  expect.equal(row(game, "jump"), { "Enter", "Left Click", "B" })
end)

test("a clash swaps, and says so", function()
  local game = open_controls()
  rebind(game, "jump/keys/2", "f")
  rebind(game, "fire/pad/1", "pad_north")
  expect.equal({ row(game, "jump"), row(game, "fire") }, { { "J", "F", "X" }, { "K", "–", "Y" } })
  expect.equal(game.widget("notice").text, "Swapped with Jump.")
end)

test("an action's own other key changes places, and is never there twice", function()
  local game = open_controls()
  rebind(game, "jump/keys/1", "k")
  rebind(game, "fire/keys/2", "f")
  expect.equal({ row(game, "jump"), row(game, "fire") }, { { "K", "J", "Y" }, { "F", "–", "X" } })
end)

test("an empty place takes another action's spare key, but swaps for its last", function()
  local game = open_controls()
  rebind(game, "fire/keys/2", "k")
  expect.equal({ row(game, "jump"), row(game, "fire") }, { { "J", "–", "Y" }, { "F", "K", "X" } })

  game = open_controls({ bindings = { ["fixture:jump"] = { "j", "pad_north" } } })
  rebind(game, "fire/keys/2", "j")
  expect.equal({ row(game, "jump"), row(game, "fire") }, { { "F", "–", "Y" }, { "J", "–", "X" } })
end)

test("Esc, Cancel, a loss of focus and waiting all leave the binding as it was", function()
  local game = open_controls()
  for _, give_up in ipairs({
    function()
      game.tap("escape")
    end,
    function()
      game.click("Cancel")
    end,
    game.blur,
    function()
      game.tap("pad_south")
      game.wait(5)
    end,
  }) do
    fixture.click(game, "fixture:jump/keys/1")
    expect.equal(game.scene(), "base:rebind")
    give_up()
    game.wait(0.5)
    expect.equal({ game.scene(), game.save("base") }, { "base:settings", {} })
  end
end)

test("a pad alone can rebind", function()
  local game = fixture.launch()
  local buttons = { "down", "south", "right", "down", "right", "right", "south", "select" }
  for _, button in ipairs(buttons) do
    fixture.press(game, "pad_" .. button)
  end
  expect.equal(row(game, "jump")[3], "Select")
end)

test("Restore Defaults undoes every change but an absent mod's", function()
  local game = open_controls({ bindings = { ["gone:fly"] = { "g" } } })
  rebind(game, "jump/keys/1", "f")
  fixture.click(game, "Restore Defaults")
  expect.equal({ row(game, "jump"), row(game, "fire") }, { { "J", "K", "Y" }, { "F", "–", "X" } })
  expect.equal(game.save("base").bindings, { ["gone:fly"] = { "g" } })
end)

test("a saved button that does not exist leaves the defaults", function()
  local game = open_controls({ bindings = { ["fixture:jump"] = { "pedal" } } })
  expect.equal(row(game, "jump"), { "J", "K", "Y" })
end)
