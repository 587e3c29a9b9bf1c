local play = require("helpers")

test("U1 the level, score and lives are always on the game screen", function()
  local game = play.open()
  local function shown()
    return { game.widget("level").text, game.widget("score").text, game.widget("lives").text }
  end
  expect.equal(shown(), { "Level 1", "0", "10 lives" })
  play.tap(game)
  play.hit(game, 6)
  play.tap(game)
  expect.equal(shown(), { "Level 2", "6", "9 lives" })
end)

test("U2 a game opens at rest, with its first dot placed", function()
  local game = play.open()
  local before = play.position(game)
  game.wait(5)
  expect.equal(play.position(game), before)
  expect.truthy(before.dot >= 50 and before.dot <= 170)
  expect.truthy(game.widget("Tap to start"))
end)

for _, button in ipairs({ "space", "mouse_left", "touch", "pad_south" }) do
  test("U3 the first tap is free and the next one counts, with " .. button, function()
    local game = play.open()
    play.tap(game, button, 100, 650)
    expect.truthy(game.state().bar > 0)
    play.approach(game, 0)
    play.tap(game, button, 640, 380)
    expect.equal({ game.state().score, game.state().lives }, { 1, 10 })
  end)
end

test("U3 a click on the level or the lives is a tap, and one on a button is not", function()
  local game = play.start()
  for _, id in ipairs({ "level", "lives" }) do
    local rect = game.widget(id).rect
    play.tap(game, "mouse_left", rect[1] + 5, rect[2] + 5)
  end
  expect.equal(game.state().lives, 8)
  play.click(game, "Settings")
  expect.equal(game.state().lives, 8)
end)

test("U4 the bar starts at the top, clockwise, at 120 degrees a second", function()
  local game = play.open()
  expect.equal({ game.state().bar, game.state().speed }, { 0, 120 })
  game.tap("space")
  game.wait(0.25)
  expect.near(game.state().bar, 30, 0.01)
end)

test("U4 each new dot turns the bar round at once, and lies 50 to 170 degrees ahead", function()
  local game = play.start({ seed = 7 })
  local nearest, farthest = 360, 0
  for _ = 1, 60 do
    local before = game.state()
    play.hit(game)
    local after = game.state()
    expect.truthy(before.speed * after.speed < 0, "the bar turns round")
    -- The hit was dead centre, so the bar turned at the old dot.
    local distance = play.ahead({ bar = before.dot, dot = after.dot, speed = after.speed })
    expect.truthy(play.ahead(after) <= distance + 0.01, "the bar is already on its way")
    nearest, farthest = math.min(nearest, distance), math.max(farthest, distance)
  end
  expect.near(nearest, 55, 5.01)
  expect.near(farthest, 165, 5.01)
end)

test("U5 a tap scores 1 within 14 degrees either side of the dot", function()
  local game = play.start()
  for index, offset in ipairs({ -13.95, -7, 0, 7, 13.95 }) do
    play.tap_at(game, offset)
    expect.equal({ game.state().score, game.state().lives }, { index, 10 })
  end
end)

test("S1 a tap is judged at its own time, wherever in a tick it falls", function()
  -- A tick is 2 degrees, and each seed puts the window's edges at another point in one.
  for seed = 1, 8 do
    for offset, score in pairs({ [-14.05] = 0, [-13.95] = 1, [13.95] = 1, [14.05] = 0 }) do
      local game = play.start({ seed = seed })
      play.tap_at(game, offset)
      expect.equal({ game.state().score, game.state().lives }, { score, 9 + score }, "at " .. offset)
    end
  end
end)

test("S1 the window follows the size that the dot is drawn", function()
  for offset, score in pairs({ [-30.1] = 0, [-29.9] = 10 }) do
    local game = play.start({ mods = { "tests/mods/retuned" } })
    play.tap_at(game, offset)
    expect.equal(game.state().score, score)
  end
end)

test("U6 every fifth hit starts the next level", function()
  local game = play.start()
  for hits = 1, 11 do
    play.hit(game)
    expect.equal(game.state().level, 1 + math.floor(hits / 5))
  end
end)

test("S2 the five hits need not be in a row", function()
  local game = play.start()
  for _ = 1, 5 do
    expect.equal(game.state().level, 1)
    play.tap(game)
    play.hit(game)
  end
  expect.equal({ game.state().level, game.state().lives }, { 2, 5 })
end)

test("S3 the bar speeds up by 25 degrees a second on levels 3, 5 and 7", function()
  local game = play.start()
  for level, speed in ipairs({ 120, 120, 145, 145, 170, 170, 195 }) do
    expect.equal({ game.state().level, math.abs(game.state().speed) }, { level, speed })
    local before = play.ahead(game.state())
    game.wait(0.1)
    expect.near(before - play.ahead(game.state()), speed / 10, 0.01)
    play.hit(game, 5)
  end
end)

test("S3 a bar that crosses the whole dot within a tick can still hit it", function()
  local game = play.open({ mods = { "tests/mods/fast" } })
  game.tap("space")
  play.tap_at(game, 0)
  expect.equal(game.state().score, 1)
end)

test("S3 no speed lets the bar skip a dot", function()
  local game = play.start({ mods = { "tests/mods/fast" } })
  -- Ten dots are at most 1,840 degrees.
  game.wait(0.34)
  expect.equal({ game.state().lives, game.scene() }, { 0, "tap-the-dot:results" })
end)

test("S4 a game starts with 10 lives", function()
  expect.equal(play.open().state().lives, 10)
end)

test("S5 a tap with no overlap costs a life, and dot and direction stay", function()
  local game = play.start()
  local before = game.state()
  play.tap_at(game, -25)
  local after = game.state()
  expect.equal({ after.lives, after.score, after.dot, after.speed }, { 9, 0, before.dot, before.speed })
  play.hit(game)
  expect.equal(game.state().score, 1)
end)

test("S6 passing the dot costs a life, and turns the bar at that moment towards a new dot", function()
  local game = play.start()
  local before, started = game.state(), game.time()
  play.approach(game, 14.1)
  play.settle(game)
  local after = game.state()
  expect.equal({ after.lives, after.score, after.speed }, { 9, 0, -120 })
  expect.truthy(after.dot ~= before.dot)
  local beyond = before.bar + 120 * (game.time() - started) - (before.dot + 14)
  expect.near(after.bar, before.dot + 14 - beyond, 0.02)
end)

test("S6 a late tap is free for 150 ms, and no longer", function()
  for late, lives in pairs({ [0.001] = 9, [0.149] = 9, [0.151] = 8 }) do
    local game = play.start()
    play.tap_at(game, 14 + 120 * late)
    expect.equal({ game.state().lives, game.state().score }, { lives, 0 }, late .. " s late")
  end
end)

test("the numbers come from YAML", function()
  local game = play.start({ mods = { "tests/mods/retuned" } })
  play.hit(game, 2)
  local state = game.state()
  expect.equal({ state.lives, state.score, state.level, state.speed }, { 3, 20, 2, 60 })
end)

test("a reload keeps the game going", function()
  local game = play.start()
  play.hit(game, 2)
  game.reload()
  play.hit(game)
  expect.equal({ game.state().score, game.state().lives }, { 3, 10 })
end)

test("each hit shows how early or late it was", function()
  local game = play.start()
  for offset, reading in pairs({ [-6] = "50 ms early", [0] = "0 ms off", [12] = "100 ms late" }) do
    play.tap_at(game, offset)
    expect.equal(game.widget("message").text, reading)
  end
end)

test("hits, perfect hits, misses, passes and levels each have their sound", function()
  local game = play.start()
  local function heard(act, ...)
    game.look()
    act(game, ...)
    return game.look().sounds
  end
  expect.equal(heard(play.tap_at, 10), { "tap-the-dot:hit" })
  expect.equal(heard(play.hit), { "tap-the-dot:hit", "tap-the-dot:perfect" })
  expect.equal(heard(play.tap), { "tap-the-dot:miss" })
  expect.contains(heard(play.hit, 3), "tap-the-dot:level_up")
  expect.equal(heard(play.tap_at, 20), { "tap-the-dot:passed" })
end)
