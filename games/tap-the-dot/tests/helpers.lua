-- Plays Tap the Dot as a player would, by watching the bar and pressing buttons.
-- Coinop's manual explains the numbers in the tests' names, in docs/tap-the-dot.md.

local helpers = {}

local TICK = 1 / 60

---Lets the next tick deliver the input, and stops on that tick's end, where `state` is up to date.
function helpers.settle(game)
  game.wait((math.floor(game.time() / TICK + 0.01) + 1) * TICK - game.time() + 1e-6)
end

function helpers.click(game, text)
  game.click(text)
  helpers.settle(game)
end

function helpers.tap(game, button, x, y)
  game.tap(button or "space", x, y)
  helpers.settle(game)
end

---A new game, at rest.
function helpers.open(options)
  local game = launch(options)
  helpers.click(game, "Play")
  return game
end

---A new game, with the bar moving.
function helpers.start(options)
  local game = helpers.open(options)
  helpers.tap(game)
  return game
end

---Degrees from the bar to the dot, the way that the bar is going.
function helpers.ahead(state)
  return (state.speed > 0 and state.dot - state.bar or state.bar - state.dot) % 360
end

---Waits until the bar is `offset` degrees past the dot's centre.
function helpers.approach(game, offset)
  local state = game.state()
  game.wait((helpers.ahead(state) + offset) / math.abs(state.speed))
end

function helpers.tap_at(game, offset)
  helpers.approach(game, offset)
  helpers.tap(game)
end

function helpers.hit(game, times)
  for _ = 1, times or 1 do
    helpers.tap_at(game, 0)
  end
end

---Taps away every life, and waits for the end screen to take input.
function helpers.lose(game)
  for _ = 1, game.state().lives do
    helpers.tap(game)
  end
  game.wait(1)
  helpers.settle(game)
end

---A game that has just been lost with this score.
function helpers.finish(score, options)
  local game = helpers.start(options)
  helpers.hit(game, score)
  helpers.lose(game)
  return game
end

function helpers.enter_name(game, name)
  game.type(name)
  helpers.tap(game, "enter")
end

---Options for `launch`, with these scores on the board under the names "Old 1", "Old 2" and so on.
function helpers.with_board(scores)
  local entries = {}
  for rank, score in ipairs(scores) do
    entries[rank] = { name = "Old " .. rank, score = score }
  end
  return { save = { base = { boards = { main = entries } } } }
end

---The rows of the open leaderboard, such as "Ann 3".
function helpers.rows(game)
  local rows = {}
  while game.widget("name_" .. #rows + 1) do
    local rank = #rows + 1
    rows[rank] = game.widget("name_" .. rank).text .. " " .. game.widget("score_" .. rank).text
  end
  return rows
end

---The part of `state` that bots rely on.
function helpers.position(game)
  local state = game.state()
  return {
    score = state.score,
    level = state.level,
    lives = state.lives,
    bar = state.bar,
    dot = state.dot,
    speed = state.speed,
  }
end

return helpers
