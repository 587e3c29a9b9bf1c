-- Finds a way round Duck's screens as a player does.
-- Coinop's manual explains the numbers in the tests' names, in docs/duck.md.

local helpers = {}

---Leaves the duck one heart, and notes how each flight began.
helpers.SHORT = "tests/screens/mods/short"
---Adds a hat, an enemy, an achievement, a difficulty and a widget.
helpers.EXTRAS = "tests/screens/mods/extras"

---Clicks each of these in turn.
function helpers.click(game, ...)
  for _, text in ipairs({ ... }) do
    game.click(text)
    game.wait(0.1)
  end
  return game
end

---Presses each of these in turn.
function helpers.press(game, ...)
  for _, button in ipairs({ ... }) do
    game.tap(button)
    game.wait(0.1)
  end
  return game
end

---The game at Home, with `saved` as base's save.
function helpers.home(saved, ...)
  return launch({ seed = 1, save = { base = saved }, mods = { ... } })
end

function helpers.text(game, id)
  return assert(game.widget(id), "there is no widget " .. id).text
end

function helpers.last_request(game)
  local requests = game.requests()
  return requests[#requests]
end

---The options that the latest flight was given, as the mod `short` heard them.
function helpers.options(game)
  return game.state("short").options
end

---Lets the flight end, and its game-over screen settle.
function helpers.crash(game)
  for _ = 1, 240 do
    game.wait(0.5)
    if game.scene() == "duck:over" then
      game.wait(0.7)
      return game
    end
  end
  error("the flight did not end")
end

---The game-over screen of a short flight.
function helpers.over(saved)
  return helpers.crash(helpers.click(helpers.home(saved, helpers.SHORT), "Start Game"))
end

---A save whose board holds these scores.
function helpers.board(...)
  local entries = {}
  for rank, score in ipairs({ ... }) do
    entries[rank] = { name = "Player " .. rank, score = score }
  end
  return { boards = { main = entries } }
end

---A save whose board no short flight gets on to.
function helpers.unbeatable()
  return helpers.board(9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4, 9e4)
end

---A save with these totals, by bare id.
function helpers.stats(totals)
  local stats = {}
  for id, value in pairs(totals) do
    stats["duck:" .. id] = { value = value, keys = {} }
  end
  return { stats = stats }
end

return helpers
