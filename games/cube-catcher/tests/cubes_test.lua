local play = require("helpers")

test("F1 the pointer's X and Y show at the lower left, live", function()
  local game = play.free_play()
  -- The last place is on the controls.
  for _, place in ipairs({ { 12, 345 }, { 1279, 0 }, { 900, 680 } }) do
    game.move(place[1], place[2])
    play.settle(game)
    expect.equal(game.widget("pointer_x").text, "X: " .. place[1])
    expect.equal(game.widget("pointer_y").text, "Y: " .. place[2])
  end
  for _, id in ipairs({ "pointer_x", "pointer_y" }) do
    local rect = game.widget(id).rect
    expect.truthy(rect[1] < 160 and rect[2] > 640, id)
  end
end)

test("F2 a left click spawns a cube there, which falls", function()
  local game = play.free_play()
  play.drop(game, 300, 200)
  local cubes = play.all(game, "cube")
  expect.equal(#cubes, 1)
  expect.equal(cubes[1].x, 300)
  expect.near(cubes[1].y, 200, 3)
  game.wait(1)
  expect.equal(play.all(game, "cube")[1].x, 300)
  expect.truthy(play.all(game, "cube")[1].y > 300)
end)

test("F2 a click on a control spawns nothing", function()
  local game = play.free_play()
  play.choose_color(game, "Red")
  for _, control in ipairs({ "bomb_size", "Change Background", "Bombs", "pause", "Resume", "paint" }) do
    play.click(game, control)
  end
  -- This one only closes the dropdown.
  play.drop(game, 200, 200)
  expect.equal(play.all(game, "cube"), {})
end)

test("F3 a right click bursts a cube in its own colour", function()
  local game = play.free_play(play.with("spy"))
  play.choose_color(game, "Violet")
  play.drop(game, 300, 400)
  play.catch(game, 300, 400)
  expect.equal(play.all(game, "cube"), {})
  expect.equal(game.state("spy").catches[1].color, game.defs().paints["cube-catcher:violet"].color)
end)

test("F3 a right click beside a cube does nothing", function()
  local game = play.free_play()
  play.drop(game, 300, 400)
  play.catch(game, 360, 400)
  expect.equal(#play.all(game, "cube"), 1)
  expect.equal(game.state().score, 0)
end)

test("F3 one click takes one object, the topmost", function()
  local game = play.free_play()
  local bomb = play.await(game, "bomb", 400, 450)
  play.drop(game, bomb.x - 10, bomb.y)
  play.drop(game, bomb.x + 10, bomb.y)
  play.catch(game, bomb.x, bomb.y)
  expect.equal(#play.all(game, "cube"), 1)
  expect.near(play.all(game, "cube")[1].x, bomb.x - 10, 0.01)
  play.catch(game, bomb.x, bomb.y)
  expect.equal(play.all(game, "cube"), {})
  expect.equal(game.state().score, 2)
  play.catch(game, bomb.x, bomb.y + 10)
  expect.equal(game.state().tally.bombs, 1)
end)

test("F3 a cube is hit where it was at the click's own time, between two ticks", function()
  ---Clicks two pixels under a cube that moves five in a tick.
  local function score_after(delay)
    local game = play.free_play()
    play.drop(game, 300, 100)
    local cube = play.await(game, "cube", 500, 540)
    game.wait(delay)
    play.catch(game, 300, cube.y + game.defs().entities["cube-catcher:cube"].collider.radius + 2)
    return game.state().score
  end
  expect.equal(score_after(0.001), 0)
  expect.equal(score_after(0.015), 1)
end)

test("F5 a cube scores 1 with its centre in the lower half, wherever it is clicked", function()
  local game = play.free_play()
  play.drop(game, 300, 362)
  play.catch(game, 300, 330)
  expect.equal(game.state().score, 1)
  expect.equal(game.widget("score").text, "1")
  expect.contains(game.look().sounds, "cube-catcher:catch")
end)

test("F5 in the upper half it bursts for nothing", function()
  local game = play.free_play()
  play.drop(game, 300, 350)
  play.catch(game, 300, 390)
  expect.equal(play.all(game, "cube"), {})
  expect.equal(game.widget("score").text, "0")
  expect.near(game.widget("midline").rect[2], 360, 10)
end)

test("F5 the half is judged at the click's own time", function()
  local function score_after(delay)
    local game = play.free_play()
    play.drop(game, 300, 357)
    expect.near(play.all(game, "cube")[1].y, 359, 0.5)
    game.wait(delay)
    play.catch(game, 300, 360)
    return game.state().score
  end
  expect.equal(score_after(0.001), 0)
  expect.equal(score_after(0.015), 1)
end)

test("F5 every catch of a long streak scores 1", function()
  local game = play.free_play()
  for _ = 1, 30 do
    play.drop(game, 300, 400)
    play.catch(game, 300, 400)
  end
  expect.equal(game.state().score, 30)
end)

test("missed objects leave without penalty, and free play never ends", function()
  local game = play.free_play()
  play.drop(game, 300, 400)
  play.catch(game, 300, 400)
  play.drop(game, 300, 100)
  game.wait(70)
  play.click(game, "Bombs")
  game.wait(6)
  expect.equal(game.look().entities, {})
  expect.equal(game.state().score, 1)
  expect.equal(game.scene(), "cube-catcher:play")
end)

test("a touch drops a cube, or catches the one that it lands on", function()
  local game = play.free_play()
  play.tap(game, "touch", 300, 400)
  expect.equal(#play.all(game, "cube"), 1)
  play.tap(game, "touch", 300, 400)
  expect.equal(play.all(game, "cube"), {})
  expect.equal(game.state().score, 1)
end)
