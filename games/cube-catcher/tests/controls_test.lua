local play = require("helpers")

local function background(game)
  return game.state().controls.background
end

test("the four controls are a dropdown, a slider, a button and a toggle", function()
  local game = play.free_play()
  expect.equal(game.widget("paint").type, "dropdown")
  expect.equal(game.widget("bomb_size").type, "slider")
  expect.equal(game.widget("Change Background").type, "button")
  expect.equal(game.widget("Bombs").type, "toggle")
end)

test("F4 the dropdown's six colours recolour the cubes, falling and future", function()
  local game = play.free_play(play.with("spy"))
  local used = {}
  for count, name in ipairs({ "Red", "Yellow", "Green", "Blue", "Violet", "Teal" }) do
    play.choose_color(game, name)
    play.drop(game, 100 * count, 150)
    local color, cubes = game.defs().paints["cube-catcher:" .. name:lower()].color, game.state("spy").cubes
    expect.falsy(used[color], name .. " is no new colour")
    used[color] = true
    expect.equal(#cubes, count)
    for _, cube in ipairs(cubes) do
      expect.equal(cube.color, color)
    end
  end
end)

test("F9 Change Background switches between the two backgrounds", function()
  local game = play.free_play()
  expect.equal(background(game), "cube-catcher:canyon")
  play.click(game, "Change Background")
  expect.equal(background(game), "cube-catcher:aurora")
  play.click(game, "Change Background")
  expect.equal(background(game), "cube-catcher:canyon")
end)

test("F4 F8 F9 F10 the four controls are saved", function()
  local game = play.free_play()
  play.choose_color(game, "Green")
  play.slide(game, 1)
  play.click(game, "Change Background")
  play.click(game, "Bombs")

  game = game.relaunch()
  play.click(game, "Play")
  expect.equal(game.widget("paint").text, "Green")
  expect.equal(game.widget("bomb_size").value, 2)
  expect.equal(background(game), "cube-catcher:aurora")
  expect.equal(game.widget("Bombs").value, false)
  game.wait(6.1)
  expect.equal(game.look().entities, {})
end)

test("a mod adds a colour and a background in YAML, and the game outlives its removal", function()
  local game = play.free_play(play.with("extras"))
  play.choose_color(game, "Pink")
  play.click(game, "Change Background")
  play.click(game, "Change Background")
  expect.equal(background(game), "extras:overcast")

  game = game.relaunch({ mods = {} })
  play.click(game, "Play")
  expect.equal(game.widget("paint").text, "Teal")
  play.drop(game, 300, 300)
  play.click(game, "Change Background")
  expect.equal(background(game), "cube-catcher:aurora")
end)
