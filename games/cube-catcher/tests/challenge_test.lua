local bots = require("bots")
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
  play.catch_all(game, 14)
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

test("C1 a bomb's blast catches the cubes near it that are below the midline, as a chain", function()
  local game =
    play.staged({ "bomb 600 450", "plain 400 450", "plain 780 520", "plain 600 280", "plain 1000 450" })
  play.catch(game, 600, 450)
  local state = game.state()
  expect.equal({ state.tally.bombs, state.tally.cubes, state.combo, state.score }, { 1, 2, 3, 1 + 2 + 3 })
  expect.equal(#play.all(game, "cube"), 2)
end)

test(
  "C1 the challenge goes through its stages, with saws from the third and most cubes in the last",
  function()
    local game = play.challenge(play.with("spy"))
    local stages = game.defs().rules["cube-catcher:challenge"].clock.stages
    game.wait(stages[2].from + 0.5)
    expect.equal(game.widget("hint").text, "Hold the button and sweep through cubes")
    game.wait(52)
    expect.equal(game.state().stage, #stages)
    local rates = {}
    for number, stage in ipairs(stages) do
      local stop, cubes, saws = stages[number + 1] and stages[number + 1].from or 58, 0, 0
      for _, drop in ipairs(game.state("spy").dealt) do
        if drop.time >= stage.from and drop.time < stop then
          saws = saws + (drop.kind == "cube-catcher:saw" and 1 or 0)
          cubes = cubes + (drop.kind ~= "cube-catcher:saw" and drop.kind ~= "bomb" and 1 or 0)
        end
      end
      rates[number] = cubes / (stop - stage.from)
      expect.truthy(number == 1 or rates[number] > rates[number - 1], "the pace of stage " .. number)
      expect.truthy(number == 2 or (saws > 0) == (number > 2), "the saws of stage " .. number)
    end
    expect.truthy(rates[#stages] > 4.5, "the finale is too fast to click")
  end
)

test("C1 the challenge ignores the bomb slider and checkbox", function()
  local game = play.free_play()
  play.slide(game, 1)
  play.click(game, "Bombs")
  game = game.relaunch()
  play.click(game, "Challenge")
  play.expect_bomb_radius(game, game.defs().entities["cube-catcher:bomb"].collider.radius)
  expect.equal(game.state().tally.bombs, 1)
end)

test("C1 the results add up, and the stars and achievements stay though no name is given", function()
  local game = play.challenge({ seed = 2 })
  bots.practised(game, 2)
  game.wait(1.5)
  play.click(game, "Skip")
  local state = game.state()
  expect.equal(game.widget("score").text, tostring(state.score))
  expect.equal(game.widget("cubes_caught").text, state.tally.cubes .. "/" .. state.tally.dropped)
  expect.equal(game.widget("best_combo").text, tostring(state.best_combo))
  expect.equal(game.widget("best_chain").text, tostring(state.best_chain))
  expect.equal(
    game.widget("standing").text,
    ("New best!  ·  %d more for the next star"):format(2000 - state.score)
  )
  expect.equal(#game.data().star_times, 2)

  game = game.relaunch()
  expect.equal(game.widget("best_challenge").text, "Best: " .. state.score)
  local earned = game.save("base").achievements
  expect.truthy(earned["cube-catcher:two_stars"] and earned["cube-catcher:short_chain"])
  expect.falsy(earned["cube-catcher:three_stars"])
end)

test("C1 a score goes on the leaderboard under a name, and is kept", function()
  local game = finished()
  game.type("Ann")
  play.tap(game, "enter")
  expect.equal(game.widget("standing").text, "No. 1 on the leaderboard  ·  28 more for the next star")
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
    expect.equal(game.save("base").boards.challenge_2, { { name = "Player", score = 2 } }, way_out)
  end
end)
