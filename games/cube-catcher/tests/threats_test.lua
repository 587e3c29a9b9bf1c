local play = require("helpers")

---A score of 25 at ×2, with a saw and a cube on the field.
local function in_danger(mod)
  local game = play.staged({}, mod)
  for _ = 1, 5 do
    play.place(game, { "prism 200 450" })
    play.catch(game, 200, 450)
  end
  play.place(game, { "saw 500 400", "plain 800 400" })
  return game
end

test("a click on a saw costs 10 times the multiplier, and the combo", function()
  local game = in_danger()
  play.catch(game, 500, 400)
  local state = game.state()
  expect.equal({ state.score, state.combo, state.multiplier, state.tally.threats }, { 25 - 20, 0, 1, 1 })
  expect.contains(game.look().sounds, "cube-catcher:hurt")
  expect.equal(game.relaunch().save("base").boards.challenge_2[1].score, 5, "the score that is kept")
end)

test("a saw ends a sweep, and nothing can be caught for 0.8 seconds", function()
  local game = in_danger()
  play.sweep(game, 400, 900, 400)
  game.wait(0.7)
  play.catch(game, 800, play.all(game, "cube")[1].y)
  expect.equal(game.state().score, 5)
  game.wait(0.15)
  play.catch(game, 800, play.all(game, "cube")[1].y)
  expect.equal(game.state().score, 6)
end)

test("a saw hurts above the midline too, and the score stops at 0", function()
  local game = play.staged({ "saw 500 200" })
  play.sweep(game, 400, 600, 200)
  expect.equal({ game.state().tally.threats, game.state().score }, { 1, 0 })
end)

test("a saw that is left alone costs nothing, and a blast does not set it off", function()
  local game = in_danger()
  play.place(game, { "bomb 640 400" })
  play.catch(game, 640, 400)
  game.wait(2.3)
  local state = game.state()
  expect.equal({ state.score, state.combo, #game.entities() }, { 25 + 2 * (1 + 2), 7, 0 })
end)

test("every saw, falling or crossing, comes a second after its path is shown", function()
  local game, announced, ways = play.challenge(), {}, {}
  game.wait(16)
  while game.scene() == "cube-catcher:play" do
    local now = 60 - game.state().time_left
    for _, warning in ipairs(game.state().warnings) do
      announced[("%d %d %d"):format(warning.x, warning.y, warning.announced_at * 60)] = warning
    end
    for _, saw in ipairs(game.entities()) do
      if saw.def == "cube-catcher:saw" and saw.age < 0.5 then
        local was_announced = false
        for _, warning in pairs(announced) do
          local is_on_path = math.abs(warning.x - saw.x) < 1 or math.abs(warning.y - saw.y) < 1
          was_announced = was_announced
            or is_on_path and math.abs(now - saw.age - warning.announced_at - 1) < 0.05
        end
        expect.truthy(was_announced, "the saw at " .. now)
        ways[math.abs(saw.vy) < 1 and "crossing" or "falling"] = true
      end
    end
    game.wait(0.25)
  end
  expect.equal(ways, { crossing = true, falling = true })
end)

test("free play has no saws and no special cubes", function()
  local game = play.free_play(play.with("spy"))
  for _ = 1, 30 do
    play.drop(game, 400, 200)
    game.wait(1.5)
  end
  local kinds = {}
  for _, drop in ipairs(game.state("spy").dealt) do
    kinds[drop.kind] = true
  end
  expect.equal(kinds, { ["cube-catcher:plain"] = true, bomb = true })
end)

test("hooks move a threat, and cancel or change what it costs", function()
  local game = in_danger("armoured")
  play.catch(game, 500, 400)
  expect.equal({ game.state().score, game.state().combo }, { 25, 5 })
  play.catch(game, 500, 400)
  play.catch(game, 800, 400)
  expect.equal(game.state().score, 25 - 2 + 1)

  game = play.challenge(play.with("armoured"))
  game.wait(19)
  expect.equal(play.await(game, "saw", 0, 720).x, 20)
end)
