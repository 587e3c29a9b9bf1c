-- Plays Cube Catcher as a player would, by watching what falls and clicking on it.
-- Coinop's manual explains the numbers in the tests' names, in docs/cube-catcher.md.

local helpers = {}

local TICK = 1 / 60

---Lets the next tick deliver the input, and stops on that tick's end, where `look` is up to date.
function helpers.settle(game)
  game.wait((math.floor(game.time() / TICK + 0.01) + 1) * TICK - game.time() + 1e-6)
end

function helpers.click(game, text)
  game.click(text)
  helpers.settle(game)
end

function helpers.tap(game, button, x, y)
  game.tap(button, x, y)
  helpers.settle(game)
end

function helpers.drop(game, x, y)
  helpers.tap(game, "mouse_left", x, y)
end

function helpers.catch(game, x, y)
  helpers.tap(game, "mouse_right", x, y)
end

---Options for `launch`, with one of the mods in tests/mods.
function helpers.with(mod)
  return { mods = { "tests/mods/" .. mod } }
end

function helpers.free_play(options)
  local game = launch(options)
  helpers.click(game, "Play")
  return game
end

function helpers.challenge(options)
  local game = launch(options)
  helpers.click(game, "Challenge")
  return game
end

---A challenge that deals nothing, with these things on the field, such as "lock 400 450".
function helpers.staged(things, mod)
  local game = helpers.challenge({ mods = { "tests/mods/staged", mod and "tests/mods/" .. mod } })
  helpers.place(game, things)
  return game
end

function helpers.place(game, things)
  for _, thing in ipairs(things) do
    game.type(thing)
  end
  helpers.settle(game)
end

---Holds the button from one side to the other, in a single move of the pointer.
function helpers.sweep(game, from_x, to_x, y, button)
  game.press(button or "mouse_left", from_x, y)
  game.move(to_x, y)
  game.release(button or "mouse_left")
  helpers.settle(game)
end

---The entities with this bare id, oldest first.
function helpers.all(game, id)
  local found = {}
  for _, entity in ipairs(game.look().entities) do
    if entity.def == "cube-catcher:" .. id then
      table.insert(found, entity)
    end
  end
  return found
end

---Waits for an entity to be between two heights, and gives it.
function helpers.await(game, id, top, bottom)
  for _ = 1, 300 do
    for _, entity in ipairs(helpers.all(game, id)) do
      if entity.y >= top and entity.y <= bottom then
        return entity
      end
    end
    game.wait(3 * TICK)
  end
  error(("no %s came between %d and %d"):format(id, top, bottom))
end

---Catches the next cubes to cross the midline.
function helpers.catch_cubes(game, count)
  for _ = 1, count do
    local cube = helpers.await(game, "cube", 370, 620)
    helpers.catch(game, cube.x, cube.y)
  end
end

---Catches all that crosses the midline for so long, or until the game ends.
function helpers.catch_all(game, seconds)
  local stop = game.time() + seconds
  while game.time() < stop and game.scene() == "cube-catcher:play" do
    for _, entity in ipairs(game.look().entities) do
      if entity.y >= 400 and entity.y <= 700 and entity.def ~= "cube-catcher:saw" then
        game.tap("mouse_right", entity.x, entity.y)
        break
      end
    end
    game.wait(6 * TICK)
  end
end

---Drags the slider's knob to one end: -1 is left and 1 is right.
function helpers.slide(game, side)
  local rect = game.widget("bomb_size").rect
  local x, y = rect[1] + rect[3] / 2, rect[2] + rect[4] / 2
  game.press("mouse_left", x, y)
  game.move(x + side * rect[3], y)
  game.release("mouse_left")
  helpers.settle(game)
end

function helpers.choose_color(game, name)
  helpers.click(game, "paint")
  helpers.click(game, name)
end

---Checks that the next bomb's hit area has this radius, by clicking just outside it and then just inside.
function helpers.expect_bomb_radius(game, radius)
  local bomb, score = helpers.await(game, "bomb", 120, 200), game.state().score
  helpers.catch(game, bomb.x + radius + 2, bomb.y)
  expect.equal(game.state().score, score, "outside the bomb")
  bomb = helpers.await(game, "bomb", 120, 220)
  helpers.catch(game, bomb.x + radius - 2, bomb.y)
  expect.equal(game.state().score, score + 1, "inside the bomb")
end

return helpers
