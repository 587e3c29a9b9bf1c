local TICK = 1 / 60

local function find(game, name)
  for _, entity in ipairs(game.look().entities) do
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

local function start(level)
  local game = launch({ start = level })
  game.wait(0.2)
  return game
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
  jump_at(game, { 165, 275, 356, 500 })
  wait_until(game, function()
    return find(game, "fallen_fox")
  end)
  expect.near(find(game, "fallen_fox").x, find(game, "spikes").x, 12)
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

test("both levels can be finished, and the coins are saved", function()
  local game = launch()
  game.tap("space")
  game.wait(0.2)
  jump_at(game, { 165, 275, 356, 500, 590, 705, 790 })
  wait_until(game, function()
    return find(game, "ridge")
  end)
  jump_at(game, { 130, 200, 310, 388, 462, 570, 660, 730, 805, 890, 985 })
  wait_until(game, function()
    return game.scene() == "platformer:title"
  end)
  expect.equal(game.relaunch().save().best, 23)
end)
