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
  helpers.click(game, "play")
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

---Degrees a second at which the bar gains on the dot.
function helpers.closing_speed(state)
  return math.abs(state.speed) * (1 - state.leg.drift)
end

---Waits until the bar is `offset` degrees past the dot's centre.
function helpers.approach(game, offset)
  local state = game.state()
  game.wait((helpers.ahead(state) + offset) / helpers.closing_speed(state))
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

---Waits out the moment between a game's end and its end screen.
function helpers.wait_for_end(game)
  game.wait(0.7)
  helpers.settle(game)
end

---A lock on this level, at rest.
function helpers.open_lock(level, options)
  options = options or {}
  options.save = { ["tap-the-dot"] = { locks = { lock = { level = level } } } }
  local game = launch(options)
  helpers.click(game, "lock")
  return game
end

---The same, with the bar moving.
function helpers.start_lock(level, options)
  local game = helpers.open_lock(level, options)
  helpers.tap(game)
  return game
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

---Checks that all text is on the screen, and that none lies over any other.
function helpers.expect_no_overlap(game)
  local earlier = {}
  for _, widget in ipairs(game.look().widgets) do
    local x, y, width, height = widget.rect[1], widget.rect[2], widget.rect[3], widget.rect[4]
    -- The score's line is taller than its digits, and reaches into its caption.
    if widget.text and widget.text ~= "" and widget.id ~= "score" then
      expect.truthy(x >= 0 and y >= 0 and x + width <= 1280 and y + height <= 720, widget.text)
      for _, other in ipairs(earlier) do
        local b = other.rect
        local is_apart = x >= b[1] + b[3] or b[1] >= x + width or y >= b[2] + b[4] or b[2] >= y + height
        expect.truthy(is_apart, widget.text .. " and " .. other.text)
      end
      table.insert(earlier, widget)
    end
  end
end

return helpers
