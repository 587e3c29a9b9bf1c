-- `coinop test` plays the real game through real input, without a window.

---The oldest entity of a definition.
local function find(game, id)
  for _, entity in ipairs(game.look().entities) do
    if entity.def:match(":(.+)") == id then
      return entity
    end
  end
  error("there is no " .. id)
end

test("a catch scores, a miss starts again, and the best is kept", function()
  local game = launch()
  game.wait(0.1)
  game.move(find(game, "star").x, 600)
  game.wait(3)
  expect.equal(game.state().score, 1)

  game.move(1, 600)
  game.wait(3)
  expect.equal(game.state().score, 0)
  expect.equal(game.relaunch().save().best, 1)
end)

test("the arrows steer", function()
  local game = launch()
  game.press("left")
  game.wait(0.2)
  expect.truthy(find(game, "player").x < 640)
end)
