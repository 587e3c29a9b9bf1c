-- Starts flights, and reads them as a player would.
-- Coinop's manual explains the numbers in the tests' names, in docs/duck.md.

local helpers = {}

---The first tick delivers the click, and starts the run.
local MOMENT = 0.05

local function folders(mods)
  local paths = {}
  for index, mod in ipairs(mods or {}) do
    paths[index] = "tests/play/mods/" .. mod
  end
  return paths
end

---A flight, begun from Home or else at `options.start`. Other options: `seed`, `difficulty`, `mods` (names in
---tests/play/mods) and `saved` (base's save).
function helpers.fly(options)
  options = options or {}
  local saved = options.saved or {}
  saved.settings = options.difficulty and { ["duck:difficulty"] = "duck:" .. options.difficulty }
  local game = launch({
    seed = options.seed,
    start = options.start,
    mods = folders(options.mods),
    save = { base = saved },
  })
  if not options.start then
    game.click("Start Game")
  end
  game.wait(MOMENT)
  return game
end

---A flight through an empty sky, into which `put` spawns things.
function helpers.range(...)
  return helpers.fly({ mods = { "range", ... } })
end

function helpers.put(game, id, x, y)
  game.type(("%s %f %f"):format(id:find(":") and id or "duck:" .. id, x, y))
  game.wait(MOMENT)
end

---The data of each time that the range has heard one of Duck's events.
function helpers.heard(game, event)
  return game.state("range").heard["duck:" .. event] or {}
end

---The entities of a definition, oldest first.
function helpers.all(game, id, look)
  local found = {}
  for _, entity in ipairs((look or game.look()).entities) do
    if entity.def == id or entity.def == "duck:" .. id then
      table.insert(found, entity)
    end
  end
  return found
end

function helpers.first(game, id, look)
  return helpers.all(game, id, look)[1]
end

---A field of each entity of a definition, which `look` leaves out. It is nil where no script has written it.
function helpers.fields(game, id, field)
  local values = {}
  for index, entity in ipairs(helpers.all(game, id, { entities = game.entities() })) do
    values[index] = entity[field]
  end
  return values
end

function helpers.duck(game)
  return helpers.first(game, "player")
end

---Spawns something on top of the duck.
function helpers.give(game, id)
  local duck = helpers.duck(game)
  helpers.put(game, id, duck.x, duck.y)
end

function helpers.tap(game, button)
  game.tap(button)
  game.wait(MOMENT)
end

function helpers.click(game, text)
  game.click(text)
  game.wait(MOMENT)
end

function helpers.hold(game, button, seconds)
  game.press(button)
  game.wait(seconds)
  game.release(button)
end

function helpers.text(game, id)
  local widget = game.widget(id)
  return widget and widget.text
end

---Waits for an entity of a definition, and fails if none comes in time.
function helpers.await(game, id, seconds)
  for _ = 1, seconds * 10 do
    local entity = helpers.first(game, id)
    if entity then
      return entity
    end
    game.wait(0.1)
  end
  error(("no %s came in %g s"):format(id, seconds), 2)
end

---The ids of the definitions that are seen in so many seconds, as a set.
function helpers.seen(game, seconds)
  local seen = {}
  for _ = 1, seconds do
    game.wait(1)
    for _, entity in ipairs(game.look().entities) do
      seen[entity.def] = true
    end
  end
  return seen
end

return helpers
