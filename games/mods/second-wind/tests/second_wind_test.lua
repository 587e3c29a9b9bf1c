local TICK = 1 / 60
-- Seconds after the bar crosses the dot's centre. A hit is perfect within 0.025.
local PERFECT, LATE = 0, 0.06

---Stops at the end of the next tick, where the input has been delivered and `state` is up to date.
local function settle(game)
  game.wait((math.floor(game.time() / TICK + 0.01) + 1) * TICK - game.time() + 1e-6)
end

local function click(game, text)
  game.click(text)
  settle(game)
end

local function tap(game)
  game.tap("space")
  settle(game)
end

local function hit(game, ...)
  for _, lateness in ipairs({ ... }) do
    local state = game.state("tap-the-dot")
    local ahead = (state.speed > 0 and state.dot - state.bar or state.bar - state.dot) % 360
    game.wait(ahead / math.abs(state.speed) + lateness)
    tap(game)
  end
end

local function lives(game)
  return game.state("tap-the-dot").lives
end

---A game with the bar moving, in which so many lives have been tapped away.
local function start(lost, game)
  game = game or launch()
  click(game, "Play")
  for _ = 0, lost do
    tap(game)
  end
  return game
end

test("every third perfect hit wins back a life", function()
  local game = start(2)
  hit(game, PERFECT, PERFECT)
  expect.equal(lives(game), 8)
  hit(game, PERFECT)
  expect.equal(lives(game), 9)
  expect.contains(game.look().sounds, "second-wind:life")
  expect.equal(game.widget("second_wind").text, "+1 LIFE")
  hit(game, PERFECT, PERFECT, PERFECT)
  expect.equal(lives(game), 10)
end)

test("a hit that is not perfect breaks the streak", function()
  local game = start(1)
  hit(game, PERFECT, PERFECT, LATE, PERFECT)
  expect.equal(game.state("tap-the-dot").score, 4)
  expect.equal(lives(game), 9)
end)

test("a miss breaks the streak", function()
  local game = start(0)
  hit(game, PERFECT, PERFECT)
  tap(game)
  hit(game, PERFECT)
  expect.equal(lives(game), 9)
end)

test("there are never more lives than at the start", function()
  local game = start(0)
  hit(game, PERFECT, PERFECT, PERFECT)
  expect.equal(lives(game), 10)
end)

test("a streak does not carry over into the next game", function()
  local game = start(0)
  hit(game, PERFECT, PERFECT)
  click(game, "Main Menu")
  expect.falsy(game.widget("second_wind"), "the meter, over the menu")
  click(game, "Restart")
  expect.equal(game.state().streak, 0)
end)

test("the setting hides the meter, and the rule still holds", function()
  local game = launch()
  for _, text in ipairs({ "Settings", "Second Wind meter", "Back" }) do
    click(game, text)
  end
  hit(start(1, game), PERFECT, PERFECT, PERFECT)
  expect.falsy(game.widget("second_wind"))
  expect.equal(lives(game), 10)
end)
