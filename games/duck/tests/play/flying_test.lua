local play = require("play.helpers")

local WAYS = {
  { x = 0, y = -1, "w", "up", "pad_up" },
  { x = 0, y = 1, "s", "down", "pad_down" },
  { x = -1, y = 0, "a", "left", "pad_left" },
  { x = 1, y = 0, "d", "right", "pad_right" },
}

---How far the duck moves while `steer` runs, and until it has come to rest.
local function moved(game, steer)
  local before = play.duck(game)
  steer()
  game.wait(0.7)
  local after = play.duck(game)
  return after.x - before.x, after.y - before.y
end

test("5.12 WASD, the arrows and the pad fly the duck each way", function()
  local game = play.range()
  for index = 1, 3 do
    for _, way in ipairs(WAYS) do
      local x, y = moved(game, function()
        play.hold(game, way[index], 0.25)
      end)
      expect.near(x, way.x * 120, 10, way[index])
      expect.near(y, way.y * 120, 10, way[index])
    end
  end
end)

test("5.12 the stick flies it at any angle, and a diagonal is no faster", function()
  local game = play.range()
  local function lean(across, down)
    return moved(game, function()
      game.axis("pad_left_x", across)
      game.axis("pad_left_y", down)
      game.wait(0.25)
      game.axis("pad_left_x", 0)
      game.axis("pad_left_y", 0)
    end)
  end
  local x, y = lean(1, 1)
  expect.near(math.sqrt(x * x + y * y), 120, 10)
  x, y = lean(0.6, -0.4)
  expect.truthy(x > 30 and x < 90 and y < -10 and -y < x, "a gentle lean")
end)

test("5.12 the duck stays in the sky", function()
  local game = play.range()
  for _, corner in ipairs({ { "w", "a", 36, 36 }, { "s", "d", 1244, 614 } }) do
    game.press(corner[1])
    play.hold(game, corner[2], 4)
    play.tap(game, "left_shift")
    game.release(corner[1])
    expect.near(play.duck(game).y, corner[4], 0.01)
    expect.near(play.duck(game).x, corner[3], 0.01)
  end
end)

test("5.12 a hit costs one of three hearts, gives a moment's grace, and the third ends the run", function()
  local game = play.range()
  expect.equal(game.state().hearts, 3)
  play.give(game, "storm_cloud")
  expect.contains(game.look().sounds, "duck:hurt")
  game.wait(1)
  play.give(game, "storm_cloud")
  expect.equal(game.state().hearts, 2)
  for _ = 1, 2 do
    game.wait(1.7)
    play.give(game, "saw")
  end
  expect.equal(play.heard(game, "duck_hurt"), { { hearts = 2 }, { hearts = 1 }, { hearts = 0 } })
  expect.equal(game.scene(), "duck:play", "the duck falls first")
  game.wait(1.5)
  expect.truthy(game.scene() ~= "duck:play")
end)

test("5.12 a heart heals, up to three", function()
  local game = play.range()
  play.give(game, "saw")
  play.give(game, "heart")
  play.give(game, "heart")
  expect.equal(game.state().hearts, 3)
  expect.equal(#play.heard(game, "pickup_collected"), 2)
end)

test("5.13 the equipped trail follows the duck", function()
  local game = launch({ mods = { "tests/play/mods/range" }, start = "range:with_trail" })
  play.hold(game, "w", 0.4)
  local look = game.look()
  local duck, trail = play.first(game, "player", look), play.first(game, "bubble_trail", look)
  expect.truthy(duck.y < 250)
  expect.equal({ trail.x, trail.y }, { duck.x, duck.y })
end)

test("5.14, 5.19 Esc, Start, the button and loss of focus pause, and the timer stops", function()
  local game = play.range()
  game.wait(61)
  for _, pause in ipairs({
    { game.tap, "escape" },
    { game.tap, "pad_start" },
    { game.click, "pause" },
    { game.blur },
  }) do
    pause[1](select(2, unpack(pause)))
    game.wait(5)
    expect.equal(game.scene(), "duck:pause")
    play.click(game, "Resume")
    expect.equal(play.text(game, "timer"), "1:01")
  end
  game.wait(1)
  expect.equal(play.text(game, "timer"), "1:02")
end)

test("5.6, 5.7, 5.8, 5.19 the HUD shows coins, the wallet, the score, hearts and progress", function()
  local game = play.range()
  for _ = 1, 3 do
    play.give(game, "coin")
  end
  expect.contains(game.look().sounds, "duck:coin")
  play.tap(game, "escape")
  play.click(game, "Restart")
  play.give(game, "coin")
  game.wait(2)
  local state = game.state()
  expect.equal({ play.text(game, "coins"), play.text(game, "wallet") }, { "+1", "4" })
  expect.equal(state.distance, 12)
  expect.equal({ play.text(game, "score"), play.text(game, "distance") }, { "17", "12 m" })
  expect.truthy(game.widget("hearts"))

  game = play.fly({ mods = { "sturdy" } })
  game.wait(10)
  expect.near(game.widget("progress").value, 0.25, 0.01)
end)

test("5.18 the quit key and closing the window both keep coins and stats", function()
  for _, by_key in ipairs({ true, false }) do
    local game = play.range()
    play.give(game, "coin")
    game.wait(2)
    if by_key then
      play.tap(game, "f10")
      expect.equal(game.requests(), { { type = "quit" } })
    end
    game = game.relaunch()
    expect.near(game.save("base").stats["duck:distance"].value, 12, 0)
    play.click(game, "Start Game")
    expect.equal(play.text(game, "wallet"), "1")
  end
end)

test("5.18 what `flew` announces adds up to the run", function()
  local game = play.range()
  game.wait(3.1)
  play.give(game, "coin")
  play.tap(game, "escape")
  local sum, state = { distance = 0, seconds = 0, score = 0 }, game.state()
  for _, leg in ipairs(play.heard(game, "flew")) do
    for name, value in pairs(leg) do
      sum[name] = sum[name] + value
    end
  end
  expect.equal({ sum.distance, sum.score }, { state.distance, state.score })
  expect.near(sum.seconds, state.time, 1e-6)
  expect.equal(#play.heard(game, "run_started"), 1)
end)

test("5.21 four layers of scenery go by, the nearer the faster", function()
  local game = play.range()
  local before = game.look()
  game.wait(1)
  local slower = 0
  for _, layer in ipairs({ "scenery_far", "scenery_mid", "scenery_near", "scenery_ground" }) do
    local speed = play.first(game, layer, before).x - play.first(game, layer).x
    expect.truthy(speed > slower, layer)
    slower = speed
  end
  expect.near(slower, 300, 6)
end)
