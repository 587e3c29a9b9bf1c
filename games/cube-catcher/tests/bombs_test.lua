local play = require("helpers")

test("F6 a right click on a bomb, at any height, scores 1 and explodes it with a sound", function()
  -- The first is level with the readings along the top.
  for _, height in ipairs({ 20, 200, 550 }) do
    local game = play.free_play()
    local bomb = play.await(game, "bomb", height, height + 40)
    local before = #play.all(game, "bomb")
    play.catch(game, bomb.x, bomb.y)
    expect.contains(game.look().sounds, "base:explosion")
    expect.equal(game.state().score, 1)
    expect.equal(#play.all(game, "bomb"), before - 1)
  end
end)

test("F6 a bomb can be caught behind the score", function()
  local game = play.challenge(play.with("stacked"))
  local bomb = play.await(game, "bomb", 40, 60)
  expect.equal(bomb.x, 640)
  -- Cubes may cover its middle.
  play.catch(game, bomb.x + 42, bomb.y)
  expect.equal(game.state().tally.bombs, 1)
end)

test("F7 the countdown, at the top left, runs from the start of play", function()
  local game = launch()
  game.wait(7)
  play.click(game, "Play")
  expect.equal(game.look().entities, {})
  local first = game.state().countdown
  game.wait(1)
  expect.near(game.state().countdown, first - 1, 0.001)
  local shown = game.widget("countdown")
  expect.near(tonumber(shown.text), first - 1, 0.051)
  expect.truthy(shown.rect[1] < 160 and shown.rect[2] < 80)
end)

test("F7 at zero a bomb drops from a random place, and a new 2 to 6 seconds begin", function()
  local game = play.free_play({ seed = 5 })
  local waits, places = {}, {}
  local function newest()
    local bombs = play.all(game, "bomb")
    return bombs[#bombs]
  end
  for index = 1, 25 do
    game.wait((math.ceil(game.state().countdown * 60) - 1) / 60)
    expect.truthy(not newest() or newest().y > 100, "a bomb came early")
    play.settle(game)
    expect.truthy(newest().y < 0, "a bomb starts above the screen")
    waits[index], places[index] = game.state().countdown, newest().x
  end
  table.sort(waits)
  table.sort(places)
  expect.near(waits[1], 2.5, 0.5)
  expect.near(waits[25], 5.5, 0.5)
  expect.near(places[1], 200, 100)
  expect.near(places[25], 1080, 100)
end)

test("F8 the slider sets the size of new bombs, from half at the left to double at the right", function()
  local game = play.free_play()
  local radius = game.defs().entities["cube-catcher:bomb"].collider.radius
  play.expect_bomb_radius(game, radius)
  play.slide(game, -1)
  expect.equal(game.widget("bomb_size").value, 0.5)
  play.expect_bomb_radius(game, radius / 2)
  play.slide(game, 1)
  expect.equal(game.widget("bomb_size").value, 2)
  play.expect_bomb_radius(game, radius * 2)
end)

test("F8 a bomb that is already falling keeps its size", function()
  local game = play.free_play()
  play.await(game, "bomb", 0, 50)
  play.slide(game, 1)
  play.expect_bomb_radius(game, game.defs().entities["cube-catcher:bomb"].collider.radius)
end)

test("F10 Bombs is on at first; off freezes the countdown, and on continues from the same value", function()
  local game = play.free_play()
  expect.equal(game.widget("Bombs").value, true)
  game.wait(1)
  play.click(game, "Bombs")
  local frozen = game.state().countdown
  for _ = 1, 5 do
    game.wait(2)
    expect.equal(game.state().countdown, frozen)
    expect.equal(game.look().entities, {})
  end
  play.click(game, "Bombs")
  expect.near(game.state().countdown, frozen, 0.02)
  game.wait(frozen + 0.1)
  expect.equal(#play.all(game, "bomb"), 1)
end)
