local bot = require("bot")
local play = require("helpers")

local END_SCREEN = "tap-the-dot:lock_results"

local function kept(game)
  return game.save().locks.lock
end

local function open_it(game)
  bot.play(game, game.defs().dots, 0)
end

---Plays a lock that is at rest, and taps too soon after so many dots.
local function jam_after(game, hits)
  play.tap(game)
  play.hit(game, hits)
  play.tap(game)
  play.wait_for_end(game)
end

test("a lock counts its dots down, and opens with the last", function()
  local game = play.start_lock(1)
  for left = 3, 1, -1 do
    expect.equal({ game.widget("score").text, game.state().phase }, { tostring(left), "moving" })
    play.hit(game)
  end
  expect.contains(game.look().sounds, "tap-the-dot:lock_opened")
  play.wait_for_end(game)
  expect.equal({ game.scene(), game.widget("outcome").text }, { END_SCREEN, "Perfect: 3 of 3" })
  expect.truthy(game.widget("Next Level").focused)
end)

test("one miss jams a lock: a tap off the dot, or passing it", function()
  for offset, reason in pairs({ [-14.1] = "Too soon", [14.1] = "Too slow" }) do
    local game = play.start_lock(2)
    play.hit(game)
    play.tap_at(game, offset)
    expect.contains(game.look().sounds, "tap-the-dot:lock_jammed")
    play.wait_for_end(game)
    expect.equal({ game.widget("reason").text, game.widget("score").text }, { reason, "2" })
    expect.equal(kept(game).level, 2)
  end
end)

for _, button in ipairs({ "space", "enter", "mouse_left", "touch", "pad_south" }) do
  test("a retry and the next level are each one press away, with " .. button, function()
    local game = play.open_lock(1)
    jam_after(game, 0)
    play.tap(game, button, 640, 400)
    expect.equal({ game.scene(), game.state().phase, game.state().level }, { "tap-the-dot:play", "ready", 1 })
    open_it(game)
    play.tap(game, button, 640, 400)
    expect.equal({ game.scene(), game.state().phase, game.state().level }, { "tap-the-dot:play", "ready", 2 })
  end)
end

test("a last frantic tap does not start the retry", function()
  local game = play.start_lock(1)
  for _ = 1, 5 do
    play.tap(game)
    game.wait(0.1)
  end
  game.wait(1)
  expect.equal(game.scene(), END_SCREEN)
end)

test("the level is kept from the moment that the lock opens, and Home shows it", function()
  local game = launch()
  expect.equal(game.widget("lock_progress").text, "Level 1")
  play.click(game, "Locksmith")
  play.tap(game)
  play.hit(game, 3)
  game = game.relaunch()
  expect.equal(game.widget("lock_progress").text, "Level 2")
  play.click(game, "Locksmith")
  expect.equal(game.widget("level").text, "Level 2")
end)

test("the count and the speed grow with the level, and then stop growing", function()
  local expected =
    { [1] = { 3, 125 }, [5] = { 6, 130 }, [21] = { 18, 150 }, [60] = { 36, 190 }, [9999] = { 36, 190 } }
  for level, numbers in pairs(expected) do
    local game = play.open_lock(level)
    local state = game.state()
    expect.equal({ state.lock.dots, state.speed / game.defs().dots[state.dot_def].speed }, numbers)
  end
end)

test("the end screen counts the tries, and remembers the closest until the lock opens", function()
  local game = play.open_lock(2)
  for _, try in ipairs({ { 0, "Try 1" }, { 2, "Try 2. Your closest yet!" }, { 1, "Try 3. Closest: 1 to go" } }) do
    jam_after(game, try[1])
    expect.equal(game.widget("outcome").text, try[2])
    play.click(game, "Try Again")
  end
  open_it(game)
  expect.equal(kept(game), { level = 3, tries = 0 })
  expect.equal(game.widget("next_kind").text, "A new dot is next!")
end)

test("a start point's level is the one that is retried", function()
  local game = launch({ start = "lock_50" })
  play.tap(game)
  play.tap(game)
  play.wait_for_end(game)
  play.tap(game)
  expect.equal({ game.state().level, game.state().phase }, { 50, "ready" })
end)

test("a lock asks for no name, and leaves the boards alone", function()
  local game = play.open_lock(1)
  open_it(game)
  game.wait(2)
  expect.equal(game.scene(), END_SCREEN)
  expect.falsy(game.relaunch().save("base").boards)
end)

test("a level that is not one in the save counts as level 1", function()
  for _, locks in ipairs({
    7,
    { lock = "x" },
    { lock = { level = "9" } },
    { lock = { level = -4, tries = {} } },
  }) do
    local game = launch({ save = { ["tap-the-dot"] = { locks = locks } } })
    play.click(game, "Locksmith")
    jam_after(game, 0)
    expect.equal(kept(game), { level = 1, tries = 1, fewest_left = 3 })
  end
end)

test("a reload keeps a lock going, and its end screen", function()
  local game = play.start_lock(1)
  play.hit(game)
  game.reload()
  play.hit(game, 2)
  play.wait_for_end(game)
  game.reload()
  play.click(game, "Next Level")
  expect.equal(game.state().level, 2)
end)

test("a rewind undoes a miss, and the lock can still be opened", function()
  local game = play.start_lock(1)
  play.hit(game, 2)
  game.wait(0.2)
  play.tap(game)
  expect.equal(game.state().phase, "over")
  game.rewind(0.15)
  play.settle(game)
  expect.equal({ game.state().phase, game.state().lock.left }, { "moving", 1 })
  play.hit(game)
  expect.equal(kept(game).level, 2)
end)

test("a lock's replay is of its own level, though it has no save", function()
  local game = play.open_lock(47)
  open_it(game)
  local played = game.state()
  play.click(game, "Watch")
  expect.equal({ game.state().level, game.state().lock.left }, { 47, 36 })
  game.tap("end")
  expect.equal({ game.state().lock.left, game.state().errors }, { 0, played.errors })
  play.click(game, "Back")
  expect.equal(kept(game).level, 48)
end)

test("keys and a pad each reach the lock, leave its end screen, and change mode from a pause", function()
  for _, keys in ipairs({
    { "down", "enter", "space", "escape" },
    { "pad_down", "pad_south", "pad_south", "pad_east" },
  }) do
    local down, accept, tap, back = keys[1], keys[2], keys[3], keys[4]
    local game = launch()
    local function press(...)
      for _, button in ipairs({ ... }) do
        play.tap(game, button)
      end
    end
    press(down, accept, tap, tap)
    play.wait_for_end(game)
    expect.equal(game.scene(), END_SCREEN)
    press(down, down, down, accept)
    expect.equal(game.requests(), { { type = "share" } })
    press(back)
    expect.truthy(game.widget("Locksmith").focused)
    press(accept, back, down, down, down, down, accept, down, down, accept)
    expect.equal({ game.scene(), game.state().mode }, { "tap-the-dot:play", "daily" })
  end
end)

for _, language in ipairs({ "en", "fr" }) do
  test("nothing overlaps on the screens of a very high lock, in " .. language, function()
    local game = play.open_lock(999999, { language = language })
    play.expect_no_overlap(game)
    play.tap(game)
    play.tap(game)
    play.wait_for_end(game)
    play.expect_no_overlap(game)
  end)
end
