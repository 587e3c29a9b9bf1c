-- Each game here is also replayed on an empty save, which fails the test if it comes out differently.

local play = require("helpers")

local function buttons(game)
  local texts = {}
  for _, widget in ipairs(game.look().widgets) do
    texts[#texts + 1] = widget.type == "button" and widget.text or nil
  end
  return texts
end

local function start(mode, save)
  local game = launch({ mods = { "tests/mods/overhaul" }, save = save })
  play.click(game, mode)
  return game
end

local function shell(game)
  for _, entity in ipairs(game.entities()) do
    if entity.def == "overhaul:shell" then
      return entity
    end
  end
end

local function break_shell(game)
  play.drop(game, 400, 450)
  play.catch(game, 400, 455)
  play.catch(game, 400, 455)
end

local function expect_no_overlap(game)
  local earlier = {}
  for _, widget in ipairs(game.look().widgets) do
    local x, y, width, height = widget.rect[1], widget.rect[2], widget.rect[3], widget.rect[4]
    if widget.text and widget.text ~= "" then
      expect.truthy(x >= 0 and y >= 0 and x + width <= 1280 and y + height <= 720, widget.text)
      for _, other in ipairs(earlier) do
        local b = other.rect
        local is_apart = x >= b[1] + b[3] or b[1] >= x + width or y >= b[2] + b[4] or b[2] >= y + height
        expect.truthy(is_apart, widget.text .. " and " .. other.text)
      end
      table.insert(earlier, widget)
    end
  end
end

test("a mod replaces, moves and removes pieces of the HUD", function()
  local game = start("Play")
  expect.falsy(game.widget("score") or game.widget("pointer_x") or game.widget("bomb_size"))
  expect.truthy(game.widget("countdown").rect[1] > 1000)
  play.drop(game, 400, 450)
  game.reload()
  play.catch(game, 400, 455)
  expect.equal(game.widget("points").text, "1")
end)

test("a mod adds, replaces, moves and removes items of a menu", function()
  local game = launch(play.with("overhaul"))
  expect.equal(buttons(game), {
    "Play",
    "Challenge",
    "Daily Run",
    "Blitz",
    "Target",
    "Achievements",
    "How to Play",
    "Wave",
    "Leaderboard",
  })
  game.reload()
  play.click(game, "Wave")
  expect.equal({ game.scene(), game.state("overhaul").has_waved }, { "cube-catcher:menu", true })
  expect.falsy(game.widget("Wave"))
end)

test("a mod's mode has its own options, ending and board, and can be watched", function()
  local game = start("Target", { overhaul = { goal = 8 } })
  break_shell(game)
  game.reload()
  break_shell(game)
  game.wait(1.5)
  game.type("Ann")
  play.tap(game, "enter")
  expect.equal(game.save("base").boards, {
    ["overhaul:target"] = { { name = "Ann", score = 8, mods = { overhaul = "1.0.0" } } },
  })
  expect.falsy(game.widget("Time's up!") or game.widget("stars"))
  play.click(game, "Leaderboard")
  expect.equal(game.widget("name_1").text, "Ann")
  play.click(game, "Back")

  play.click(game, "Watch")
  game.tap("end")
  expect.equal(game.state().score, 8)
  play.click(game, "Back")
  play.click(game, "Play Again")
  expect.equal({ game.state().mode, game.state().score }, { "overhaul:target", 0 })
end)

test("a kind of cube has its own colour, size, worth and behaviour", function()
  local game = start("Target")
  play.drop(game, 400, 400)
  play.choose_color(game, "Red")
  expect.equal(shell(game).color, "#ff8844")
  play.catch(game, 430, shell(game).y)
  play.catch(game, 420, shell(game).y)
  expect.equal(game.state().score, 0)
  game.reload()
  play.catch(game, 420, shell(game).y)
  expect.equal(game.state().score, 4)
end)

test("a special cube takes the prism's turn, and a mode with no board keeps no score", function()
  local game = start("Blitz")
  game.wait(3)
  expect.equal(#play.all(game, "prism"), 0)
  local before = game.state().time_left
  play.catch(game, shell(game).x, shell(game).y)
  expect.equal({ game.state().score, #play.all(game, "prism") }, { 14, 1 })
  expect.near(game.state().time_left, before + 3, 0.05)
  game.wait(7)
  expect.equal(game.scene(), "cube-catcher:results")
  expect.falsy(game.relaunch().save("base").boards)
end)

test("a mod's kinds of cube keep to their modes", function()
  local modded, plain = start("Challenge"), play.challenge()
  modded.wait(12)
  plain.wait(12)
  expect.equal(modded.look().entities, plain.look().entities)
end)

test("hooks change the next cube and bomb, a catch, a miss and the score", function()
  local game = play.free_play(play.with("hooked"))
  play.drop(game, 800, 200)
  play.drop(game, 400, 200)
  expect.equal({ #game.entities(), #play.all(game, "prism") }, { 1, 1 })
  game.reload()
  play.catch(game, 400, 205)
  play.catch(game, 100, 200)
  expect.equal({ game.state().score, game.state().combo }, { 50, 1 })
  local bomb = play.await(game, "bomb", 120, 200)
  play.catch(game, 900 + 80, bomb.y)
  expect.equal(game.state().score, 30)
end)

test("what mods add to the HUD and the menus overlaps nothing", function()
  local game = launch({ mods = { "tests/mods/crowded", "tests/mods/short" } })
  expect_no_overlap(game)
  play.click(game, "Challenge")
  expect_no_overlap(game)
  game.wait(10)
  expect_no_overlap(game)
  expect_no_overlap(play.free_play(play.with("crowded")))
end)

test("no hook is run before mods have reset their state for the run", function()
  local game = play.challenge(play.with("eager"))
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(game.state().score, 10)
  game.wait(3)
  expect.equal(game.state("eager").early, {})
  expect.truthy(game.state("eager").later > 0)
end)
