local play = require("helpers")

---A short challenge with a score of 2, whose results have settled.
local function finished()
  local game = play.challenge(play.with("short"))
  play.catch_cubes(game, 2)
  game.wait(game.state().time_left + 1.5)
  return game
end

---A challenge whose multiplier has just reached 2.
local function on_a_combo()
  local game = play.challenge()
  play.catch_cubes(game, 5)
  expect.equal(game.state().multiplier, 2)
  return game
end

test("C1 the challenge lasts 60 seconds, and the game drops the cubes ever faster", function()
  local game = play.challenge(play.with("spy"))
  local function fastest()
    local speed = 0
    for _, cube in ipairs(game.state("spy").cubes) do
      speed = math.max(speed, cube.speed)
    end
    return speed
  end
  expect.equal(game.widget("time_left").text, "60")
  game.wait(15)
  local early_cubes, early_speed = game.state().tally.dropped, fastest()
  game.wait(25)
  local before = game.state().tally.dropped
  game.wait(15)
  expect.truthy(game.state().tally.dropped - before > 1.4 * early_cubes)
  expect.truthy(fastest() > early_speed)
  game.wait(4.9)
  expect.equal(game.scene(), "cube-catcher:play")
  expect.contains(game.look().sounds, "cube-catcher:tick")
  game.wait(0.2)
  expect.equal(game.scene(), "cube-catcher:results")
end)

test("C1 a left click catches too, and drops nothing", function()
  local game = play.challenge()
  local cube, dropped = play.await(game, "cube", 370, 420), game.state().tally.dropped
  play.drop(game, cube.x, cube.y)
  expect.equal(game.state().score, 1)
  expect.equal(game.state().tally.dropped, dropped)
end)

test("C1 five catches in a row raise the multiplier, as far as 5", function()
  local game = on_a_combo()
  expect.equal(game.state().score, 5)
  play.catch_cubes(game, 1)
  expect.equal(game.state().score, 7)
  expect.equal(game.widget("combo").text, "6")
  play.catch_all(game, 20)
  expect.truthy(game.state().combo > 25)
  expect.equal(game.state().multiplier, 5)
end)

test("C1 a click on nothing, a cube caught too high and a long wait each end a combo", function()
  local slips = {
    function(game)
      play.catch(game, 2, 400)
    end,
    function(game)
      local cube = play.await(game, "cube", 100, 300)
      play.catch(game, cube.x, cube.y)
    end,
    function(game)
      game.wait(2.4)
      expect.equal(game.state().combo, 5)
      game.wait(0.2)
    end,
  }
  for _, slip in ipairs(slips) do
    local game = on_a_combo()
    slip(game)
    local state = game.state()
    expect.equal({ state.combo, state.multiplier, state.score, state.best_combo }, { 0, 1, 5, 5 })
  end
end)

test("C1 a prism scores 5", function()
  local game = play.challenge()
  local prism = play.await(game, "prism", 370, 420)
  play.catch(game, prism.x, prism.y)
  expect.equal(game.state().score, 5)
end)

test("C1 a bomb's blast catches the cubes near it that are below the midline", function()
  local game = play.challenge(play.with("stacked"))
  local bomb, near, far = play.await(game, "bomb", 380, 420), 0, 0
  for _, cube in ipairs(play.all(game, "cube")) do
    if cube.y >= 360 and cube.y - bomb.y < 230 + 52 then
      near = near + 1
    else
      far = far + 1
    end
  end
  expect.truthy(near > 0 and far > 0)
  -- Cubes may cover its middle.
  play.catch(game, bomb.x + 42, bomb.y)
  expect.equal(game.state().tally.bombs, 1)
  expect.equal(game.state().tally.cubes, near)
  expect.equal(game.state().combo, near + 1)
end)

test("C1 the challenge ignores the bomb slider and checkbox", function()
  local game = play.free_play()
  play.slide(game, 1)
  play.click(game, "Bombs")
  game = game.relaunch()
  play.click(game, "Challenge")
  play.expect_bomb_radius(game, game.defs().entities["cube-catcher:bomb"].collider.radius)
  expect.equal(game.state().tally.bombs, 1)
end)

test("C1 a perfect game earns every star, and its results add up", function()
  local game = play.challenge({ seed = 2 })
  play.catch_all(game, 61)
  game.wait(1.5)
  play.click(game, "Skip")
  local state = game.state()
  expect.truthy(state.score >= game.defs().rules["cube-catcher:challenge"].clock.stars[3])
  expect.equal(game.widget("score").text, tostring(state.score))
  expect.equal(game.widget("cubes_caught").text, state.tally.cubes .. "/" .. state.tally.dropped)
  expect.equal(game.widget("best_combo").text, tostring(state.tally.cubes + state.tally.bombs))
  expect.equal(game.widget("accuracy").text, "100%")
end)

test("C1 a score goes on the leaderboard under a name, and is kept", function()
  local game = finished()
  game.type("Ann")
  play.tap(game, "enter")
  expect.equal(game.widget("standing").text, "No. 1 on the leaderboard")
  game = game.relaunch()
  play.click(game, "Leaderboard")
  expect.equal({ game.widget("name_1").text, game.widget("score_1").text }, { "Ann", "2" })
end)

test("C1 the results offer Watch and Share Recording", function()
  local game = finished()
  play.click(game, "Skip")
  play.click(game, "Watch")
  play.click(game, "Back")
  play.click(game, "Share Recording")
  expect.equal(game.requests(), { { type = "watch" }, { type = "share" } })
end)

test("C1 a retry is one press away, but a last frantic click is not it", function()
  local game = play.challenge(play.with("short"))
  game.wait(8.1)
  local rect = game.widget("Play Again").rect
  play.drop(game, rect[1] + 20, rect[2] + 20)
  expect.equal(game.scene(), "cube-catcher:results")
  game.wait(1.5)
  play.tap(game, "space")
  expect.equal(game.scene(), "cube-catcher:play")
  expect.near(game.state().time_left, 8, 0.1)
end)

test("the results can be left by button or by Esc", function()
  local game = finished()
  play.tap(game, "escape")
  play.click(game, "Leaderboard")
  play.tap(game, "escape")
  play.tap(game, "escape")
  expect.equal(game.scene(), "cube-catcher:menu")

  game = finished()
  play.click(game, "Skip")
  play.click(game, "Main Menu")
  expect.equal(game.scene(), "cube-catcher:menu")
end)

test("a challenge that is left, restarted or closed still enters its score", function()
  for _, way_out in ipairs({ "Main Menu", "Restart", "Resume" }) do
    local game = play.challenge()
    play.catch_cubes(game, 2)
    play.tap(game, "escape")
    play.click(game, way_out)
    if way_out == "Resume" then
      game = game.relaunch()
    end
    expect.equal(game.save("base").boards.challenge, { { name = "Player", score = 2 } }, way_out)
  end
end)
