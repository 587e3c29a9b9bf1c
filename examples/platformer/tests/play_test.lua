local TICK = 1 / 60

local function find(game, name)
  for _, entity in ipairs(game.entities()) do
    if entity.def == "platformer:" .. name then
      return entity
    end
  end
end

local function wait_until(game, happened)
  for _ = 1, 600 do
    if happened() then
      return
    end
    game.wait(TICK)
  end
  error("it did not happen in 10 s")
end

local function run_to(game, x)
  game.press("right")
  wait_until(game, function()
    return assert(find(game, "fox"), "the fox fell before " .. x).x >= x
  end)
end

local function jump_at(game, places)
  for _, x in ipairs(places) do
    run_to(game, x)
    game.press("space")
    game.wait(0.35)
    game.release("space")
  end
end

local function crawl_to(game, x)
  game.press("down")
  run_to(game, x)
  game.release("down")
  game.wait(TICK)
end

local function nearest(game, name)
  local fox = find(game, "fox")
  local best
  for _, entity in ipairs(game.look().entities) do
    if
      entity.def == "platformer:" .. name
      and (not best or math.abs(entity.x - fox.x) < math.abs(best.x - fox.x))
    then
      best = entity
    end
  end
  return best
end

local function run_and_swipe(game, name)
  game.press("right")
  wait_until(game, function()
    return nearest(game, name).x - find(game, "fox").x < 30
  end)
  game.tap("x")
  game.wait(0.3)
end

local function start(level)
  local game = launch({ start = level })
  game.wait(0.2)
  return game
end

local function reach_the_tunnel(game)
  jump_at(game, { 280, 356, 500, 590, 790 })
  run_to(game, 880) -- The tunnel runs from 896 to 976.
end

test("the stick runs, and a held button jumps higher than a tap", function()
  local game = start("meadow")
  local before = find(game, "fox")
  game.axis("pad_left_x", 1)
  game.tap("pad_south")
  game.wait(0.2)
  local hop = find(game, "fox")
  expect.truthy(hop.x > before.x + 10 and hop.y < before.y)
  game.wait(0.4)
  game.press("pad_south")
  game.wait(0.2)
  expect.truthy(find(game, "fox").y < hop.y - 20)
end)

test("a jump works just after leaving a ledge, but not later", function()
  for late, works in pairs({ [0.05] = true, [0.15] = false }) do
    local game = start("ridge")
    run_to(game, 148) -- The ground ends at 144, and the fox is 8 wide.
    game.wait(late)
    game.press("space")
    game.wait(0.1)
    expect.equal(find(game, "fox").y < 136, works)
  end
end)

test("a press just before landing jumps again, but not an earlier one", function()
  for early, works in pairs({ [0.08] = true, [0.25] = false }) do
    local game = start("meadow")
    game.press("space")
    game.wait(0.72 - early) -- A full jump lasts 0.72 s.
    game.release("space")
    game.press("space")
    game.wait(early + 0.2)
    expect.equal(find(game, "fox").y < 120, works)
  end
end)

test("a pit starts the level again", function()
  local game = start("ridge")
  local home = find(game, "fox").x
  run_to(game, 150)
  game.release("right")
  wait_until(game, function()
    return find(game, "fallen_fox")
  end)
  game.wait(1)
  expect.equal(find(game, "fox").x, home)
end)

test("the beetle stays on its ledge", function()
  local game = start("ridge")
  for _ = 1, 12 do
    game.wait(1)
    local beetle = find(game, "beetle")
    expect.near(beetle.x, 248, 66)
    expect.near(beetle.y, 120, 0.1)
  end
end)

test("a beetle hurts from the side, and is squashed from above", function()
  local game = start("ridge")
  jump_at(game, { 130 })
  wait_until(game, function()
    return find(game, "fallen_fox")
  end)
  expect.near(find(game, "fallen_fox").x, find(game, "beetle").x, 12)

  game = start("ridge")
  jump_at(game, { 130 })
  game.wait(0.25)
  game.release("right")
  wait_until(game, function()
    return find(game, "beetle").x - find(game, "fox").x < 18
  end)
  game.press("space")
  game.wait(0.8)
  expect.contains(game.look().sounds, "platformer:stomp")
  expect.truthy(find(game, "fox"))
end)

test("spikes hurt", function()
  local game = start("meadow")
  jump_at(game, { 280, 356, 500 })
  wait_until(game, function()
    return find(game, "fallen_fox")
  end)
  expect.near(find(game, "fallen_fox").x, find(game, "spikes").x, 12)
end)

test("the fox keeps its feet and its speed up a slope and down again", function()
  local game = start("meadow")
  run_to(game, 160)
  local before = find(game, "fox")
  local highest = before.y
  for _ = 1, 72 do
    game.wait(TICK)
    local fox = find(game, "fox")
    expect.equal(fox.animation, "run")
    highest = math.min(highest, fox.y)
  end
  local after = find(game, "fox")
  expect.near(highest, before.y - 16, 0.1)
  expect.near(after.y, before.y, 0.1)
  expect.near(after.x, before.x + 120, 0.5)
end)

test("the fox stands still on a slope", function()
  local game = start("meadow")
  run_to(game, 175)
  game.release("right")
  game.wait(0.3)
  local before = find(game, "fox")
  expect.near(before.y, 128, 6)
  game.wait(0.5)
  expect.equal(find(game, "fox").x, before.x)
end)

test("the edge of the map stops the fox", function()
  local game = start("meadow")
  game.press("left")
  game.wait(1)
  expect.near(find(game, "fox").x, 4, 0.1)
end)

test("a beetle walks the slopes between a ledge and a wall, at the speed that the map gives it", function()
  local game = start("ridge")
  local function last_beetle()
    local found
    for _, entity in ipairs(game.entities()) do
      found = entity.def == "platformer:beetle" and entity or found
    end
    return found
  end
  expect.near(last_beetle().vx, -40, 0.1)
  game.wait(1.8)
  expect.near(last_beetle().y, 88, 0.1, "the top of the hill")
  game.wait(10.2)
  expect.truthy(last_beetle().vx > 0, "it has turned at the ledge")
  game.wait(2.5)
  expect.truthy(last_beetle().vx < 0, "it has turned at the tunnel")
  expect.near(last_beetle().y, 120, 0.1)
end)

test("a crouch is slow, and ends with the button", function()
  local game = start("meadow")
  local before = find(game, "fox")
  game.press("pad_east")
  game.wait(0.1)
  expect.equal(find(game, "fox").animation, "crouch")
  game.press("right")
  game.wait(0.3)
  local fox = find(game, "fox")
  expect.equal(fox.animation, "crawl")
  expect.near(fox.vx, 50, 0.1)
  expect.near(fox.y, before.y, 0.1)
  game.release("pad_east")
  game.wait(0.1)
  expect.equal(find(game, "fox").animation, "run")
end)

test("only a crouching fox enters the tunnel, and it stays down until it is out", function()
  local game = start("meadow")
  reach_the_tunnel(game)
  game.wait(0.5)
  expect.near(find(game, "fox").x, 892, 0.1)

  crawl_to(game, 920)
  game.tap("space")
  game.tap("x")
  game.wait(0.1)
  expect.equal(find(game, "fox").animation, "crawl")
  run_to(game, 978)
  expect.equal(find(game, "fox").animation, "crawl")
  run_to(game, 984)
  expect.equal(find(game, "fox").animation, "run")
end)

test("a swipe plays once, and can be made again", function()
  local game = start("meadow")
  for _, button in ipairs({ "x", "pad_west" }) do
    game.tap(button)
    game.wait(0.1)
    expect.contains(game.look().sounds, "platformer:swipe")
    expect.equal(find(game, "fox").animation, "attack")
    game.wait(0.25)
    expect.equal(find(game, "fox").animation, "idle")
  end
end)

test("a swipe beats a beetle only within reach, and only in front", function()
  for _, case in ipairs({
    { gap = 24, facing = "right", beaten = true },
    { gap = 40, facing = "right", beaten = false },
    { gap = 24, facing = "left", beaten = false },
  }) do
    local game = start("ridge")
    jump_at(game, { 130 })
    game.wait(0.25)
    game.release("right")
    wait_until(game, function()
      return find(game, "beetle").x - find(game, "fox").x < case.gap
    end)
    game.press(case.facing)
    game.wait(TICK)
    game.release(case.facing)
    game.tap("x")
    game.wait(0.3)
    expect.equal(find(game, "flung_beetle") ~= nil, case.beaten)
  end
end)

test("a crate blocks the way until a swipe turns it into a coin", function()
  local game = start("meadow")
  reach_the_tunnel(game)
  crawl_to(game, 980)
  run_and_swipe(game, "beetle")
  run_to(game, 1160)
  game.wait(0.3)
  expect.near(find(game, "fox").x, 1164, 0.1)
  local coins = game.data().coins
  game.tap("x")
  run_to(game, 1190)
  expect.falsy(find(game, "crate"))
  expect.equal(game.data().coins, coins + 1)
end)

test("pausing stops the fox", function()
  local game = start("meadow")
  run_to(game, 80)
  game.tap("escape")
  game.wait(0.1)
  local x = find(game, "fox").x
  game.wait(1)
  expect.equal(find(game, "fox").x, x)
  game.tap("escape")
  game.wait(0.1)
  expect.equal(game.scene(), "platformer:play")
end)

local function meet_the_owl(game)
  game.press("right")
  wait_until(game, function()
    return game.data().line
  end)
  game.release("right")
end

local function ride_the_lift(game)
  run_to(game, 218)
  game.release("right")
  wait_until(game, function()
    return find(game, "fox").y < 76
  end)
  game.press("right")
  game.tap("space")
end

test("the owl speaks two lines while the fox waits, and only once", function()
  local game = start("cave")
  meet_the_owl(game)
  game.press("right")
  game.wait(1)
  local fox = find(game, "fox")
  expect.near(game.data().line.shown, 0.5, 0.05)
  for _, line in ipairs({ "owl_greets", "owl_advises" }) do
    game.wait(2)
    expect.equal(game.data().line, { id = line, shown = 1 })
    game.tap("space")
  end
  game.wait(0.2)
  expect.equal({ find(game, "fox").x, find(game, "fox").y }, { fox.x, fox.y })
  run_to(game, 160)
  game.release("right")
  game.press("left")
  game.wait(1.5)
  expect.truthy(find(game, "fox").x < 60)
end)

test("the lift hums from its side of the cave, but not during a pause", function()
  local game = start("cave")
  local hum = game.look().loops[1]
  expect.equal(hum.id, "platformer:hum")
  expect.truthy(hum.pan > 0)
  game.tap("escape")
  game.wait(0.1)
  expect.equal(game.look().loops, {})
end)

test("all three levels can be finished, and the coins are saved", function()
  local game = launch()
  game.tap("space")
  game.wait(0.2)
  reach_the_tunnel(game)
  crawl_to(game, 980)
  run_and_swipe(game, "beetle")
  run_and_swipe(game, "crate")
  wait_until(game, function()
    return find(game, "ridge")
  end)
  jump_at(game, { 130, 200, 310, 388, 462, 570, 805, 890 })
  run_to(game, 960)
  game.release("right")
  game.wait(2) -- The beetle goes back over the hill.
  jump_at(game, { 985 })
  run_and_swipe(game, "beetle")
  crawl_to(game, 1332)
  run_and_swipe(game, "crate")
  wait_until(game, function()
    return find(game, "cave")
  end)
  meet_the_owl(game)
  game.tap("x")
  ride_the_lift(game)
  wait_until(game, function()
    return game.scene() == "platformer:title"
  end)
  expect.equal(game.relaunch().save().best, 24)
end)
