local play = require("helpers")

test("a prism scores 5", function()
  local game = play.staged({ "prism 400 450" })
  play.catch(game, 400, 450)
  expect.equal(game.state().score, 5)
end)

test("a lock takes three presses, however often a sweep crosses it, and scores 8", function()
  local game = play.staged({ "lock 400 450" })
  play.sweep(game, 300, 500, 450)
  game.reload()
  play.catch(game, 400, 450)
  expect.equal(game.state().score, 0)
  expect.contains(game.look().sounds, "cube-catcher:lock_hit")
  play.catch(game, 400, 450)
  expect.equal({ game.state().score, game.state().tally.good_clicks }, { 8, 3 })
end)

test("a lock that is hit just as it crosses the line stays below it", function()
  local game = play.staged({ "lock 400 357" })
  game.wait(0.015)
  expect.truthy(game.entities()[1].y < 360)
  for _ = 1, 3 do
    play.catch(game, 400, 360)
  end
  expect.equal(game.state().score, 8)
end)

test("a gift leaves four small cubes that can all be caught, even from a corner", function()
  local game = play.staged({ "gift 40 690" })
  play.catch(game, 40, 690)
  local smalls = play.all(game, "small")
  expect.equal(#smalls, 4)
  play.sweep(game, smalls[1].x, smalls[4].x, smalls[1].y)
  expect.equal(game.state().score, 1 + (1 + 2 + 3 + 4))
end)

test("ice slows the cubes below the midline for three seconds, and no others", function()
  local game = play.staged({ "ice 200 450", "plain 500 365", "plain 800 20", "saw 1100 365" })
  play.catch(game, 200, 450)
  game.wait(1.2)
  local entities = game.entities()
  local low, high, saw = entities[1], entities[2], entities[3]
  expect.near(low.vy, 110, 3)
  expect.truthy(high.vy > 200 and saw.vy > 200)
  game.wait(2.3)
  expect.truthy(game.entities()[1].vy > 150)
end)

test("lightning catches every cube below the midline as one chain, but no bomb or saw", function()
  local game = play.staged({
    "lightning 100 450",
    "plain 1200 600",
    "plain 600 400",
    "plain 600 200",
    "saw 400 500",
    "bomb 900 500",
  })
  play.catch(game, 100, 450)
  expect.equal({ game.state().score, game.state().best_chain, #game.entities() }, { 1 + 2 + 3, 3, 3 })
end)

test("a special cube that is caught too high does nothing", function()
  for _, kind in ipairs({ "lock", "gift", "ice", "lightning" }) do
    local game = play.staged({ kind .. " 400 200", "plain 800 450" })
    play.catch(game, 400, 200)
    expect.equal({ game.state().score, #game.entities(), game.state().frost }, { 0, 1 }, kind)
  end
end)

test("each special cube is dealt, has its own outline and emblem, and is explained", function()
  local game, dealt = play.challenge(play.with("spy")), {}
  for _ = 1, 2 do
    game.wait(58)
    play.tap(game, "escape")
    play.click(game, "Restart")
  end
  for _, drop in ipairs(game.state("spy").dealt) do
    dealt[drop.kind] = true
  end
  play.tap(game, "escape")
  play.click(game, "How to Play")
  local defs, count = game.defs(), 0
  local taken = { [defs.entities["cube-catcher:cube"].emblem] = true }
  for id, cube in pairs(defs.cubes) do
    if cube.special then
      local entity = defs.entities[cube.entity]
      expect.truthy(dealt[id], id)
      expect.falsy(taken[entity.emblem] or taken[entity.ornament], id)
      expect.truthy(game.widget(defs.strings[cube.hint].text), id)
      taken[entity.emblem], taken[entity.ornament] = true, true
      count = count + 1
    end
  end
  expect.equal(count, 5)
end)
