local play = require("play.helpers")

---How far the duck climbs in a quarter of a second. It then flies back.
local function climb(game)
  local before = play.duck(game).y
  play.hold(game, "w", 0.25)
  local after = play.duck(game).y
  play.hold(game, "s", 0.25)
  game.wait(0.3)
  return before - after
end

test("5.9 a power-up waits in its button, which shows its key, and fires by key, pad or click", function()
  local game = play.range()
  expect.equal({ play.text(game, "duck:speed.key"), play.text(game, "duck:immunity.key") }, { "1", "2" })
  play.tap(game, "1")
  for _ = 1, 4 do
    play.give(game, "speed")
  end
  expect.equal(play.text(game, "duck:speed.count"), "×3")
  expect.equal(play.heard(game, "power_up_used"), {})

  for used, fire in ipairs({
    { play.tap, "1" },
    { play.tap, "pad_left_bumper" },
    { play.click, "duck:speed" },
  }) do
    fire[1](game, fire[2])
    expect.equal(play.text(game, "duck:speed.time"), "6s")
    game.wait(2)
    play.tap(game, "1")
    expect.equal(play.text(game, "duck:speed.time"), "4s", "a second press wastes none")
    expect.equal(game.state().stored["duck:speed"], 3 - used)
    game.wait(4)
    expect.falsy(game.widget("duck:speed.time"))
  end
  expect.equal(#play.heard(game, "power_up_used"), 3)
end)

test("5.10 speed quickens the level and the duck, draws in coins, warns, and ends", function()
  local game = play.range()
  local usual = climb(game)
  play.give(game, "speed")
  play.tap(game, "1")
  expect.truthy(climb(game) > usual * 1.2)
  expect.equal(game.state().speed, 435)
  play.put(game, "coin", 500, 150)
  game.wait(3.4)
  expect.equal(game.state().coins, 1)
  game.look()
  game.wait(0.4)
  expect.equal(game.look().sounds, { "duck:power_ending" })
  game.wait(2)
  expect.equal(game.state().speed, 300)
  expect.near(climb(game), usual, 8)
end)

test("5.11 immunity keeps off all harm and bowls enemies over, warns, and ends", function()
  local game = play.range()
  play.give(game, "immunity")
  play.tap(game, "2")
  for _, threat in ipairs({ "saw", "stinger", "crow" }) do
    play.give(game, threat)
  end
  expect.equal({ game.state().hearts, game.state().enemies }, { 3, 1 })
  game.wait(4.5)
  expect.contains(game.look().sounds, "duck:power_ending")
  game.wait(1.5)
  play.give(game, "saw")
  expect.equal(game.state().hearts, 2)
end)

test("5.20 the fake looks a little unlike speed, slows the duck at once, and wears off", function()
  local game = play.range()
  local power_ups, usual = game.defs().power_ups, climb(game)
  expect.truthy(power_ups["duck:fake_speed"].sprite ~= power_ups["duck:speed"].sprite)
  play.give(game, "fake_speed")
  expect.equal(play.text(game, "duck:fake_speed.time"), "4s")
  expect.truthy(climb(game) < usual * 0.7)
  expect.equal({ game.state().speed, game.state().stored }, { 180, {} })
  game.wait(3.5)
  expect.falsy(game.widget("duck:fake_speed"))
  expect.near(climb(game), usual, 8)
end)

test("5.9, 5.20 every pickup turns up in play", function()
  local seen = play.seen(play.fly({ seed = 1, mods = { "sturdy", "endless" } }), 80)
  for _, id in ipairs({ "coin", "heart", "speed", "immunity", "fake_speed" }) do
    expect.truthy(seen["duck:" .. id], id)
  end
end)

test(
  "5.24 holding the shot fires at its cooldown's pace, and defeats an enemy for points and coins",
  function()
    local game = play.range()
    play.hold(game, "space", 1)
    game.wait(1)
    expect.equal(#play.heard(game, "ability_used"), 4)

    local score = game.state().score
    play.put(game, "crow", 1100, 330)
    play.hold(game, "space", 1)
    expect.equal(play.heard(game, "enemy_defeated")[1].def, "duck:crow")
    expect.contains(game.look().sounds, "duck:enemy_hit")
    game.wait(2)
    expect.equal({ game.state().enemies, game.state().coins, game.state().hearts }, { 1, 1, 3 })
    expect.near(game.state().score - score, 30 + 5 + 18, 1)
  end
)

test("5.24 a quack clears what is near and not what is far, then shows its cooldown", function()
  local game = play.range()
  play.put(game, "crow", 1200, 100)
  play.put(game, "stinger", 240, 130)
  play.put(game, "crow", 500, 430)
  play.tap(game, "e")
  game.wait(0.4)
  expect.equal({ #play.all(game, "crow"), #play.all(game, "stinger") }, { 1, 0 })
  expect.equal({ play.text(game, "duck:quack.key"), play.text(game, "duck:quack.time") }, { "E", "7s" })
  play.tap(game, "e")
  expect.equal(#play.heard(game, "ability_used"), 1)
  game.wait(6.6)
  expect.falsy(game.widget("duck:quack.time"))
end)

test("5.24 a dash goes the way that the duck is steered, unharmed", function()
  local game = play.range()
  play.put(game, "saw", 380, 330)
  play.tap(game, "left_shift")
  expect.equal(play.text(game, "duck:dash.time"), "3s")
  game.wait(3)
  expect.truthy(play.duck(game).x > 480)
  expect.equal(game.state().hearts, 3)
  game.tap("left_shift")
  play.hold(game, "w", 0.2)
  expect.near(play.duck(game).y, 330 - 210, 40)
end)

test("5.24 each ability also fires by pad and by click", function()
  local game = play.range()
  for id, button in pairs({ shot = "pad_south", quack = "pad_west", dash = "pad_east" }) do
    for _, fire in ipairs({ { play.tap, button }, { play.click, "duck:" .. id } }) do
      fire[1](game, fire[2])
      expect.truthy(game.state().cooldowns["duck:" .. id], fire[2])
      game.wait(7.1)
    end
  end
  expect.equal(#play.heard(game, "ability_used"), 6)
end)
