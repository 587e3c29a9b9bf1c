local function open_hats(saved)
  local game = launch({ save = { base = saved } })
  for _, text in ipairs({ "Customize", "Hats" }) do
    game.click(text)
    game.wait(0.5)
  end
  return game
end

---Scrolls down the shelf to a hat and clicks it, and gives base's save.
local function choose(game, name)
  if not game.widget(name) then
    local shelf = game.widget("shelf_hat").rect
    game.move(shelf[1] + 20, shelf[2] + 20)
    game.wheel(20)
    game.wait(1)
  end
  game.click(name)
  game.wait(0.1)
  return game.save("base")
end

test("a hat is paid for and worn", function()
  local saved = choose(open_hats({ coins = 130 }), "Chef's Toque")
  expect.equal(saved.coins, 30)
  expect.equal(saved.worn.hat, "hats:chef")
end)

test("the propeller cap cannot be bought", function()
  local saved = choose(open_hats({ coins = 5000 }), "Propeller Cap")
  expect.equal(saved.coins, 5000)
  expect.falsy(saved.worn and saved.worn.hat)
end)

test("the propeller cap is the prize for flying 500 m", function()
  local game = open_hats({ stats = { ["duck:distance"] = { value = 500, keys = {} } } })
  expect.equal(choose(game, "Propeller Cap").worn.hat, "hats:propeller")
end)
