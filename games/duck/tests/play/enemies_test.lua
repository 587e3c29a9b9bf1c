local play = require("play.helpers")

---Where an enemy is each tenth of a second, from the moment that it is put in the range.
local function follow(game, id, x, y, seconds)
  play.put(game, id, x, y)
  local path = {}
  for index = 1, seconds * 10 do
    path[index] = play.first(game, id)
    game.wait(0.1)
  end
  return path
end

test("5.2 eight kinds of enemy each move in their own way", function()
  local game, paths = play.range("sturdy"), {}
  for id in pairs(game.defs().enemies) do
    local path = follow(game, id, 1200, 500, 2)
    for other_id, other in pairs(paths) do
      local apart = 0
      for index, place in ipairs(path) do
        apart = math.max(apart, math.abs(place.x - other[index].x) + math.abs(place.y - other[index].y))
      end
      expect.truthy(apart > 100, id .. " moves like " .. other_id)
    end
    paths[id] = path
  end
  for _, id in ipairs({ "wasp", "crow", "frog", "bat", "spider", "drone", "hawk", "puffer" }) do
    expect.truthy(paths["duck:" .. id], id)
  end
end)

test("5.3 a crow chases the duck, and a spider drops to its height", function()
  for _, id in ipairs({ "crow", "spider" }) do
    local game = play.range()
    follow(game, id, 1250, 130, 3.6)
    expect.equal(game.state().hearts, 2, id)
  end
end)

test("5.3 a hawk warns, then dives at where the duck was", function()
  for _, dodges in ipairs({ false, true }) do
    local game = play.range()
    play.put(game, "hawk", 1300, 120)
    game.wait(1)
    local look = game.look()
    expect.contains(look.sounds, "duck:warning")
    expect.equal(play.first(game, "hawk", look).y, 120)
    play.hold(game, dodges and "w" or "z", 0.3)
    game.wait(2)
    expect.equal(game.state().hearts, dodges and 3 or 2)
  end
end)

test("5.4 a drone warns, then shoots at the duck, and later leaves", function()
  local game = play.range("sturdy")
  play.put(game, "drone", 1300, 200)
  play.await(game, "warning", 2)
  expect.falsy(play.first(game, "laser"))
  play.await(game, "laser", 1)
  game.wait(2)
  expect.equal(#play.heard(game, "duck_hurt"), 1)
  game.wait(5)
  expect.falsy(play.first(game, "drone"))
end)

test("5.4 a frog spits, and a puffer bursts into a ring of spines", function()
  local game = play.range()
  play.put(game, "frog", 1270, 630)
  play.put(game, "puffer", 1270, 330)
  play.await(game, "spit", 2)
  play.await(game, "stinger", 2)
  expect.equal(#play.all(game, "stinger"), 8)
end)

test("5.4 an enemy that is defeated in its windup never fires", function()
  local game = play.range()
  play.put(game, "frog", 900, 330)
  play.await(game, "warning", 2)
  play.give(game, "immunity")
  local frog = play.first(game, "frog")
  play.put(game, "shockwave", frog.x, frog.y)
  expect.falsy(play.seen(game, 2)["duck:spit"])
  expect.equal(game.state().enemies, 1)
end)
