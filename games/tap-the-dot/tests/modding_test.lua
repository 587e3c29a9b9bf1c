-- Each game here is also replayed on an empty save, which fails the test if it comes out differently.

local play = require("helpers")

local function with(mod, save)
  return { mods = { "tests/mods/" .. mod }, save = save }
end

local function buttons(game)
  local texts = {}
  for _, widget in ipairs(game.look().widgets) do
    texts[#texts + 1] = widget.type == "button" and widget.text or nil
  end
  return texts
end

local function start(mode, save)
  local game = launch(with("overhaul", save))
  play.click(game, mode)
  play.tap(game)
  return game
end

local function break_shell(game, offset)
  play.approach(game, offset or 0)
  game.tap("space")
  play.tap(game)
end

test("a mod replaces, moves and removes pieces of the HUD", function()
  local game = play.open(with("overhaul"))
  expect.falsy(game.widget("lives") or game.widget("footer"))
  expect.truthy(game.widget("level").rect[1] > 640)
  play.tap(game)
  play.tap(game)
  game.reload()
  expect.equal(game.widget("life_bar").value, 9)
end)

test("a mod adds, replaces, moves and removes items of a menu", function()
  local game = launch(with("overhaul"))
  expect.equal(
    buttons(game),
    { "Play", "Locksmith", "Daily Run", "Sprint", "Practice", "Best sprints", "Wave", "Leaderboard" }
  )
  game.reload()
  play.click(game, "Wave")
  expect.equal({ game.scene(), game.state("overhaul").has_waved }, { "tap-the-dot:menu", true })
  expect.falsy(game.widget("Wave"))
end)

test("a mod that fails loses its own items, and gives back those that it replaced", function()
  local game = launch(with("broken"))
  expect.fails(function()
    play.click(game, "Own")
  end, "oops")
  game.wait(0.1)
  -- The click is delivered again without the mod, and opens whatever has moved under the pointer.
  play.tap(game, "escape")
  expect.equal(buttons(game), { "Play", "Locksmith", "Daily Run", "Leaderboard", "Settings", "Quit" })
  play.click(game, "Play")
  expect.equal(game.scene(), "tap-the-dot:play")
end)

test("a mod's mode has its own rules, options, seed, ending and board, and can be watched", function()
  local game = start("Sprint", { overhaul = { goal = 12 } })
  local first_dot = game.state().dot
  expect.equal({ game.state().mode, game.state().lives }, { "overhaul:sprint", 2 })
  break_shell(game)
  game.reload()
  break_shell(game)
  game.wait(1)
  play.enter_name(game, "Ann")
  expect.equal(game.save("base").boards, {
    ["overhaul:sprint"] = { { name = "Ann", score = 12, mods = { overhaul = "1.0.0" } } },
  })
  expect.falsy(game.widget("You lost your last life."))

  play.click(game, "Watch")
  game.tap("end")
  expect.equal(game.state().score, 12)
  play.click(game, "Back")
  play.click(game, "Play Again")
  expect.equal({ game.state().mode, game.state().dot }, { "overhaul:sprint", first_dot })

  game = game.relaunch()
  play.click(game, "Best sprints")
  expect.equal(play.rows(game), { "Ann 12" })
  play.click(game, "Back")
  play.click(game, "Leaderboard")
  expect.equal(play.rows(game), {})
end)

test("a mode with no board asks for no name, and keeps no score", function()
  local game = start("Practice")
  game.wait(play.ahead(game.state()) / 60)
  play.tap(game)
  expect.equal(game.state().score, 1)
  play.lose(game)
  expect.equal(game.scene(), "tap-the-dot:results")
  expect.falsy(game.relaunch().save("base").boards)
end)

test("a kind of dot has its own worth, size and behaviour", function()
  local game = start("Sprint")
  expect.equal(game.state().dot_def, "overhaul:shell")
  -- Half the radius makes the window 8 degrees.
  play.tap_at(game, -11)
  play.tap_at(game, -7)
  expect.equal({ game.state().score, game.state().lives }, { 0, 1 })
  game.reload()
  play.tap(game)
  expect.equal(game.state().score, 6)
end)

test("a kind of dot waits for its level, and keeps to its modes", function()
  local game = start("Sprint")
  for _ = 1, 5 do
    expect.equal(game.state().dot_def, "overhaul:shell")
    break_shell(game)
  end
  expect.equal({ game.state().dot_def, math.abs(game.state().speed) }, { "overhaul:late", 60 })

  local modded, plain = play.start(with("overhaul")), play.start()
  play.hit(modded, 12)
  play.hit(plain, 12)
  expect.equal(play.position(modded), play.position(plain))
end)

test("hooks change the next dot, a hit, a miss and the score", function()
  local game = play.start(with("hooked"))
  play.hit(game)
  play.tap_at(game, 10)
  expect.equal({ game.state().score, game.state().speed }, { 40, 120 })
  expect.near(game.state().dot, 40 + 80 + 10 + 120, 0.01)
  game.reload()
  play.tap(game)
  expect.equal({ game.state().lives, game.state().streak }, { 10, 2 })
  play.approach(game, 20)
  expect.equal(game.state().lives, 6)

  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(game.state().dot, 40)
end)

test("what mods add to the HUD and the menus overlaps nothing, and can be reached", function()
  local game = launch(with("crowded"))
  for _ = 1, 10 do
    play.tap(game, "down")
  end
  game.wait(0.5)
  expect.truthy(game.widget("Quit").focused)

  game = play.open(with("crowded"))
  play.expect_no_overlap(game)
  play.tap(game)
  play.lose(game)
  play.expect_no_overlap(game)
end)

test("no hook is run before mods have reset their state for the run", function()
  local game = play.start(with("eager"))
  play.tap(game, "escape")
  play.click(game, "Restart")
  expect.equal(game.state().score, 10)
  game.wait(3)
  expect.equal(game.state("eager").early, {})
  expect.truthy(game.state("eager").later > 0)
end)

test("a mod's kind of dot arrives in the locks, with its card, its fields and its script", function()
  local game = play.open_lock(2, with("locks"))
  expect.equal({ game.state().dot_def, game.widget("featured").text }, { "locks:shield", "NEW DOT" })
  expect.truthy(game.widget("Three taps win a life"))
  play.tap(game)
  play.hit(game, 2)
  expect.equal(game.state().lock.left, 3)
  play.hit(game)
  expect.equal({ game.state().lock.left, game.widget("lives").text }, { 2, "2 lives" })
  play.tap(game)
  while game.state().phase == "moving" do
    play.hit(game)
  end
  play.wait_for_end(game)
  expect.truthy(game.widget("Next Level"))
end)

test("a mod's mode with a lock keeps its own level", function()
  local game = launch(with("locks"))
  play.click(game, "Short locks")
  play.tap(game)
  play.hit(game)
  game = game.relaunch()
  expect.equal(
    { game.widget("locks:short_progress").text, game.widget("lock_progress").text },
    { "Level 2", "Level 1" }
  )
end)
